import type { Phrases } from './language.ts';

/** The ways from the panel into lessons, reasons and reviews. */
export const tutorPhrases = {
  'lesson-on': ['Lesson: {name}', '讲解：{name}', '講解：{name}'],
  lesson: ['Lesson', '看讲解', '看講解'],
  'show-why': ['Show why', '看推理', '看推理'],
  'judge-digit': ['Why {digit} in {cell}?', '{cell} 为何是 {digit}？', '{cell} 為何是 {digit}？'],
  'judge-strike': ['Why strike {digit} in {cell}?', '{cell} 为何删 {digit}？', '{cell} 為何刪 {digit}？'],
  'first-proof': [
    'This is a first proof. Simpler steps will follow.',
    '这是初步的证明，更简单的步骤随后给出。',
    '這是初步的證明，更簡單的步驟隨後提供。',
  ],
  'why-not-steps': [
    'It takes {count} steps to see that {cell} is not {digit}.',
    '要走 {count} 步才能看出 {cell} 不是 {digit}。',
    '要走 {count} 步才能看出 {cell} 不是 {digit}。',
  ],
  'keep-playing': ['Keep playing', '继续做题', '繼續解題'],
  review: ['Review', '复盘', '覆盤'],
  'review-game': ['Review the game', '复盘本局', '覆盤本局'],
  unloaded: [
    'This part of the page could not be loaded. Check the connection, and try again.',
    '页面的这一部分加载失败，请检查网络后重试。',
    '頁面的這一部分載入失敗，請檢查網路後再試一次。',
  ],
} as const satisfies Phrases;
