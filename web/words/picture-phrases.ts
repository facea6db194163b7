import type { Phrases } from './language.ts';

/** For saving the board as a picture. */
export const picturePhrases = {
  'save-picture': ['Save a picture', '保存为图片', '儲存為圖片'],
  'save-svg': ['Save as SVG', '保存为 SVG', '儲存為 SVG'],
  'save-png': ['Save as PNG', '保存为 PNG', '儲存為 PNG'],
  picture: ['Picture of the board', '盘面图片', '盤面圖片'],
  light: ['Colour on white', '彩色，白底', '彩色，白底'],
  dark: ['Colour on dark', '彩色，深色底', '彩色，深色底'],
  print: ['Black and white', '黑白', '黑白'],
} satisfies Phrases;
