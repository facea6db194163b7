// What is said beside a variant's board.
import type { Phrases } from './language.ts';

export const sidekickPhrases = {
  rules: ['Rules', '规则', '規則'],
  by: ['by {author}', '作者：{author}', '作者：{author}'],
  'between-sentences': [' ', '', ''],
  'setter-says': ['The setter’s words:', '作者的说明：', '作者的說明：'],
  'pick-cage': [
    'Select a cage to see its combinations.',
    '选中一个笼，即可查看它的组合。',
    '選取一個籠，即可查看它的組合。',
  ],
  'combinations-of': ['Combinations that make {sum}', '和为 {sum} 的组合', '和為 {sum} 的組合'],
  'combination-help': ['Press to cross it out', '按一下即可划掉', '按一下即可劃掉'],
  'ruled-out': ['{digits}, no longer possible', '{digits}，已不可能', '{digits}，已不可能'],
  'more-combinations': ['{count} more', '另有 {count} 种', '另有 {count} 種'],
  'sum-open': [
    'The sum of these {count} cells is not settled.',
    '这 {count} 格之和还不能确定。',
    '這 {count} 格之和還不能確定。',
  ],
  sum: ['{count} cells add up to {sum}', '{count} 格之和为 {sum}', '{count} 格之和為 {sum}'],
} as const satisfies Phrases;
