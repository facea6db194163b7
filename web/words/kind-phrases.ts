import type { Phrases } from './language.ts';

/** The names of the kinds of puzzle. */
export const kindPhrases = {
  classic: ['Classic', '标准数独', '標準數獨'],
  killer: ['Killer', '杀手数独', '殺手數獨'],
  jigsaw: ['Jigsaw', '锯齿数独', '鋸齒數獨'],
  x: ['Sudoku X', '对角线数独', '對角線數獨'],
  windoku: ['Windoku', '窗口数独', '窗口數獨'],
  thermo: ['Thermo', '温度计数独', '溫度計數獨'],
  kropki: ['Kropki', '黑白点数独', '黑白點數獨'],
  arrow: ['Arrow', '箭头数独', '箭頭數獨'],
  other: ['Variant', '变型数独', '變型數獨'],
  kind: ['Kind', '类型', '類型'],
  size: ['Size', '大小', '大小'],
} as const satisfies Phrases;
