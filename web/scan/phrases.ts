import type { Phrases, Translate } from '../words/language.ts';

export const scanPhrases = {
  title: ['Scan a puzzle', '扫描题目', '掃描題目'],
  close: ['Close', '关闭', '關閉'],
  reading: ['Reading the picture…', '正在识别图片…', '正在辨識圖片…'],
  'too-large': [
    'This picture has more than {limit} megapixels. Crop it or take a smaller one.',
    '这张图片超过了 {limit} 百万像素。请裁剪，或换一张小一些的。',
    '這張圖片超過了 {limit} 百萬像素。請裁切，或換一張小一點的。',
  ],
  damaged: [
    'This file is damaged, or is a kind of picture that this browser cannot open. Try a JPEG or a PNG.',
    '文件已损坏，或此浏览器无法打开这种图片。请改用 JPEG 或 PNG。',
    '檔案已損毀，或此瀏覽器無法開啟這種圖片。請改用 JPEG 或 PNG。',
  ],
  unavailable: [
    'The picture reader could not start. Check your connection and try again.',
    '图片识别无法启动。请检查网络后重试。',
    '圖片辨識無法啟動。請檢查網路後再試一次。',
  ],
  'try-again': ['Try again', '重试', '再試一次'],
  'grid-not-found': [
    'No Sudoku grid was found. Only 9×9 grids are read. If there is one, drag the four handles to its corners.',
    '没有找到 9×9 的数独盘面（只能识别这种大小）。如果图中有盘面，请把四个圆点拖到它的四个角上。',
    '找不到 9×9 的數獨盤面（只能辨識這種大小）。如果圖中有盤面，請把四個圓點拖曳到它的四個角上。',
  ],
  'bad-corners': [
    'The outline must go round the grid without crossing itself.',
    '边框必须围住盘面，且不能交叉。',
    '邊框必須圍住盤面，且不能交叉。',
  ],
  'drag-corners': [
    'Drag the four handles to the corners of the grid.',
    '请把四个圆点拖到盘面的四个角上。',
    '請把四個圓點拖曳到盤面的四個角上。',
  ],
  corner: [
    'Corner {number}: drag it, or use the arrow keys',
    '第 {number} 个角：可拖动或用方向键移动',
    '第 {number} 個角：可拖曳或用方向鍵移動',
  ],
  photo: ['Your picture', '你的图片', '你的圖片'],
  back: ['Back', '返回', '返回'],
  'read-grid': ['Read the grid', '识别盘面', '辨識盤面'],
  straightened: ['The grid in the picture, straightened', '校正后的盘面图片', '校正後的盤面圖片'],
  'close-up': ['The selected cell in the picture', '所选格在图片中的样子', '所選格在圖片中的樣子'],
  result: ['What was read', '识别结果', '辨識結果'],
  one: [
    'The puzzle has exactly one solution, so the reading is very likely right.',
    '题目有唯一解，识别结果很可能正确。',
    '題目有唯一解，辨識結果很可能正確。',
  ],
  none: [
    'As read, the puzzle has no solution. Look for a wrong digit.',
    '识别出的题目无解，请找找认错的数字。',
    '辨識出的題目無解，請找找認錯的數字。',
  ],
  many: [
    'As read, the puzzle has several solutions. Look for a missing digit.',
    '识别出的题目有多个解，请找找漏掉的数字。',
    '辨識出的題目有多個解，請找找漏掉的數字。',
  ],
  'to-check': [
    'Cells to check: {count}. Tap what the picture shows.',
    '还有 {count} 格待核对。请点选图片中的数字。',
    '還有 {count} 格待核對。請點選圖片中的數字。',
  ],
  repeated: ['The {digit}s in red clash.', '标红的 {digit} 互相冲突。', '標紅的 {digit} 互相衝突。'],
  suspects: [
    'Compare the red cells with the picture.',
    '请对照图片核对标红的格子。',
    '請對照圖片核對標紅的格子。',
  ],
  checking: ['Checking…', '正在检查…', '正在檢查…'],
  unchecked: [
    'The solver could not check your changes. Compare them with the picture.',
    '求解器无法检查你的修改，请对照图片核对。',
    '求解器無法檢查你的修改，請對照圖片核對。',
  ],
  checked: [
    'Nothing left to check. Tap any cell to change it.',
    '已全部核对。点任意一格即可修改。',
    '已全部核對。點任一格即可修改。',
  ],
  cell: ['Row {row}, column {column}', '第 {row} 行第 {column} 列', '第 {row} 列第 {column} 行'],
  empty: ['Empty', '空格', '空格'],
  mine: ['My digit', '我填的', '我填的'],
  marks: ['Pencil marks', '笔记', '筆記'],
  'all-mine': ['All are mine', '全是我填的', '全是我填的'],
  trace: ['Trace the cages', '描出笼', '描出籠'],
  cages: [
    'This is a killer. Mark the digits that are yours and not givens. Its cages come next.',
    '这是杀手数独。请先标出哪些数字是你填的，下一步再描出笼。',
    '這是殺手數獨。請先標出哪些數字是你填的，下一步再描出籠。',
  ],
  doubtful: ['to check', '待核对', '待核對'],
  digits: ['What the selected cell holds', '所选格的内容', '所選格的內容'],
  adjust: ['Adjust corners', '调整四角', '調整四角'],
  use: ['Use this puzzle', '使用这道题', '使用這道題'],
} as const satisfies Phrases;

export type Say = Translate<typeof scanPhrases>;
