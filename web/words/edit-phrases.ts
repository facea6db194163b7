import type { Phrases } from './language.ts';

/** The ways into the editor. Its own words come with it, in web/editor. */
export const editPhrases = {
  draw: ['Draw a killer or variant', '绘制杀手或变型数独', '繪製殺手或變型數獨'],
  edit: ['Edit this puzzle', '编辑这道题', '編輯這道題'],
  'copy-by-hand': ['Copy it in the editor', '在编辑器里照着画', '在編輯器裡照著畫'],
  'work-left': [
    'This is a new game. Your digits and notes are in the earlier one, under Puzzles.',
    '这是新的一局。你填的数字和笔记还在之前那局里，可在“题目”中找到。',
    '這是新的一局。你填的數字和筆記還在之前那局裡，可在「題目」中找到。',
  ],
  'bring-work': ['Copy them here', '复制到这一局', '複製到這一局'],
} as const satisfies Phrases;
