import type { Phrases } from './language.ts';

/** The ways into the editor. Its own words come with it, in web/editor. */
export const editPhrases = {
  draw: ['Draw a killer or variant', '绘制杀手或变型数独', '繪製殺手或變型數獨'],
  edit: ['Edit this puzzle', '编辑这道题', '編輯這道題'],
  'copy-by-hand': ['Copy it in the editor', '在编辑器里照着画', '在編輯器裡照著畫'],
} as const satisfies Phrases;
