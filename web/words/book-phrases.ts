import type { Phrases } from './language.ts';

/** The dialog that makes a book. The words inside a book come from the engine. */
export const bookPhrases = {
  source: ['Puzzles', '题目', '題目'],
  new: ['New, easiest first', '新题目，由易到难', '新題目，由易到難'],
  collection: ['My collection', '我的题集', '我的題集'],
  grades: ['Grades', '难度', '難度'],
  count: ['Of each grade', '每种难度的题数', '每種難度的題數'],
  paste: ['Paste puzzles, in any format', '粘贴题目，格式不限', '貼上題目，格式不限'],
  opened: ['The file that you opened', '你打开的文件', '你開啟的檔案'],
  'choose-file': ['Choose a file', '选择文件', '選擇檔案'],
  sorted: ['Easiest first', '由易到难', '由易到難'],
  title: ['Title', '标题', '標題'],
  'per-page': ['Per page', '每页题数', '每頁題數'],
  solutions: ['Solutions at the back', '书末附答案', '書末附解答'],
  codes: ['QR codes that open each puzzle', '附上可打开题目的二维码', '附上可開啟題目的 QR 碼'],
  site: ['Site they open', '打开的网站', '開啟的網站'],
  make: ['Make the book', '制作题册', '製作題本'],
  making: [
    'Finding puzzle {number} of {total}.',
    '正在生成第 {number} / {total} 题。',
    '正在產生第 {number} / {total} 題。',
  ],
  grading: [
    'Grading puzzle {number} of {total}.',
    '正在评定第 {number} / {total} 题。',
    '正在評定第 {number} / {total} 題。',
  ],
  preview: ['The book', '题册', '題本'],
  ready: [
    'The book is ready. It fits A4 and Letter, and the print dialog can also save it as a PDF.',
    '题册做好了。A4 和 Letter 纸都适用，在打印对话框里还可以存为 PDF。',
    '題本做好了。A4 和 Letter 紙都適用，在列印對話方塊裡還可以存成 PDF。',
  ],
  'leave-out': ['Leave out the faulty puzzles', '略去有问题的题目', '略去有問題的題目'],
  'left-out': ['Lines left out: {lines}.', '已略去的行：{lines}。', '已略去的行：{lines}。'],
  others: ['Other puzzles', '换一批题目', '換一批題目'],
  save: ['Save', '保存', '儲存'],
  change: ['Change', '修改', '修改'],
} as const satisfies Phrases;
