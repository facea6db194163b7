import type { Phrases } from './language.ts';

/** What the element says. In Traditional Chinese a row is 列 and a column 行, the reverse of Simplified. */
export const boardPhrases = {
  grid: ['Sudoku', '数独', '數獨'],
  cell: [
    'Row {row}, column {column}, {content}',
    '第 {row} 行，第 {column} 列，{content}',
    '第 {row} 列，第 {column} 行，{content}',
  ],
  'cell-given': ['{digit}, given', '{digit}，已知数', '{digit}，提示數'],
  'cell-assumed': ['{digit}, supposed', '{digit}，假设', '{digit}，假設'],
  'cell-mistake': ['{content}, wrong', '{content}，有误', '{content}，有誤'],
  'cell-conflict': ['{content}, in conflict', '{content}，有冲突', '{content}，有衝突'],
  'cell-candidates': ['candidates {digits}', '候选数 {digits}', '候選數 {digits}'],
  'cell-empty': ['empty', '空格', '空格'],

  digits: ['Digits', '数字', '數字'],
  undo: ['Undo', '撤销', '復原'],
  redo: ['Redo', '重做', '重做'],
  erase: ['Erase', '擦除', '清除'],
  notes: ['Notes', '笔记', '筆記'],
  skip: ['Blank', '留空', '留空'],
  more: ['More', '更多', '更多'],
  hint: ['Hint', '提示', '提示'],
  solve: ['Solve', '求解', '求解'],
  close: ['Close', '关闭', '關閉'],
  dismiss: ['Dismiss', '知道了', '知道了'],
  'read-on': ['Read on', '继续看', '繼續看'],
  cancel: ['Cancel', '取消', '取消'],
  working: ['Working on it…', '正在计算…', '正在計算…'],
  'working-steps': [
    'Steps so far: {steps}. Candidates left: {left}.',
    '已找到 {steps} 步，还剩 {left} 个候选数。',
    '已找到 {steps} 步，還剩 {left} 個候選數。',
  ],

  'solutions-sought': ['Counting solutions…', '正在数解…', '正在計算解數…'],
  'solutions-one': ['One solution', '唯一解', '唯一解'],
  'solutions-none': ['No solution', '无解', '無解'],
  'solutions-many': ['Many solutions', '多解', '多解'],
  'given-count': ['Givens: {count}', '已知数：{count}', '提示數：{count}'],
  editing: [
    'Type the printed digits row by row, with Blank or 0 for a gap. Or pick any cell.',
    '逐行输入题目中的数字，空格按“留空”或 0；也可以直接点选格子。',
    '逐列輸入題目中的數字，空格按「留空」或 0；也可以直接點選格子。',
  ],
  'editing-done': ['Start playing', '开始做题', '開始解題'],
  'typo-many': ['The puzzle has several solutions.', '这道题有多个解。', '這道題有多個解。'],
  solved: ['Solved', '已完成', '已完成'],
  'solved-text': [
    'Every row, column and box is complete.',
    '每一行、每一列、每一宫都已填满。',
    '每一列、每一行、每一宮都已填滿。',
  ],
  'figure-time': ['Time', '用时', '用時'],
  'figure-hints': ['Hints', '提示', '提示'],
  'figure-mistakes': ['Mistakes', '错误', '錯誤'],
  'solved-clean': [
    'No hints and no mistakes. Well done.',
    '没用提示，也没有出错，漂亮！',
    '沒用提示，也沒有出錯，漂亮！',
  ],
  'solved-seen': [
    'The solution was shown earlier, so this game has no result.',
    '之前看过答案，所以这局不计成绩。',
    '之前看過答案，所以這局不計成績。',
  ],
  'solved-rules': [
    'The grid is full, and every rule is met.',
    '盘面已填满，且符合所有规则。',
    '盤面已填滿，且符合所有規則。',
  ],
  'full-wrong': [
    'The grid is full, but something in it is wrong.',
    '盘面已填满，但其中有错。',
    '盤面已填滿，但其中有錯。',
  ],
  'mistake-show': ['Show me why', '看看原因', '看看原因'],
  revealed: ['The solution', '答案', '答案'],
  'solved-undo': [
    'Undo takes you back to your own game.',
    '按“撤销”可回到你自己的进度。',
    '按「復原」可回到你自己的進度。',
  ],

  'stage-where': ['Where to look', '看哪里', '看哪裡'],
  apply: ['Apply', '应用', '套用'],
  back: ['Back', '返回', '返回'],
  'count-of': ['{index} of {count}', '{index} / {count}', '{index} / {count}'],

  'legend-strong': ['strong link', '强链', '強鏈'],
  'legend-weak': ['weak link', '弱链', '弱鏈'],
  'legend-base': ['need', '需求', '需求'],
  'legend-cover': ['slot', '名额', '名額'],
  'legend-place': ['true', '成立', '成立'],
  'legend-remove': ['removed', '删去', '刪去'],

  restart: ['Start again', '重新开始', '重新開始'],

  'position-only': [
    'Only the position was opened. The moves and notes that came with it are cut short, damaged or from a newer version.',
    '只打开了盘面。随附的步骤和笔记不完整、已损坏，或来自更新的版本。',
    '只開啟了盤面。隨附的步驟和筆記不完整、已損毀，或來自較新的版本。',
  ],
  'gone-further': [
    'This is the game as it was shared. You have since played further.',
    '这是分享时的进度。此后你又往下做了。',
    '這是分享時的進度。此後你又往下解了。',
  ],
  'go-on': ['Go on with my game', '接着我的进度做', '接著我的進度解'],
  'earlier-game': [
    'This is the puzzle that you had last time.',
    '这是你上次的那道题。',
    '這是你上次的那道題。',
  ],
  another: ['New puzzle', '换一道题', '換一道題'],
  'earlier-daily': [
    'This is your unfinished puzzle of {date}.',
    '这是你还没做完的 {date} 的题目。',
    '這是你還沒解完的 {date} 的題目。',
  ],
  todays: ['Today’s puzzle', '今天的题目', '今天的題目'],

  unreadable: ['That puzzle could not be opened', '无法打开这道题', '無法開啟這道題'],
  'bad-attribute': [
    '“{value}” will not do for the attribute {name}.',
    '属性 {name} 不能取“{value}”。',
    '屬性 {name} 不能設為「{value}」。',
  ],
  'no-such-step': [
    'The path of this puzzle has no step “{step}”.',
    '这道题的解题路径中没有步骤“{step}”。',
    '這道題的解題路徑中沒有步驟「{step}」。',
  ],
  'engine-crashed': [
    'The solver failed on this request and has been restarted. Your game is untouched.',
    '求解器处理这个请求时出错，现已重启。你的进度不受影响。',
    '求解器處理這個請求時出錯，現已重新啟動。你的進度不受影響。',
  ],
  zoom: ['Zoom', '放大', '放大'],
  'try-again': ['Try again', '重试', '再試一次'],
  'read-in-part': ['Before you start', '开始之前', '開始之前'],
  'engine-unavailable': [
    'The solver could not be loaded. Check the connection and try again.',
    '无法加载求解器。请检查网络后重试。',
    '無法載入求解器。請檢查網路後再試一次。',
  ],
  'engine-unsupported': [
    'The solver needs WebAssembly with SIMD, which this browser lacks or has turned off.',
    '求解器需要支持 SIMD 的 WebAssembly，但此浏览器不支持或已将其关闭。',
    '求解器需要支援 SIMD 的 WebAssembly，但此瀏覽器不支援或已將其關閉。',
  ],
  'storage-full': [
    'Storage is full, so your latest moves are not saved.',
    '存储空间已满，最近的操作未能保存。',
    '儲存空間已滿，最近的操作未能儲存。',
  ],
  'storage-blocked': [
    'This browser blocks storage, so games are not saved.',
    '浏览器禁止了存储，进度不会保存。',
    '瀏覽器封鎖了儲存功能，進度不會儲存。',
  ],
  'storage-damaged': [
    'A saved game was damaged and has been set aside.',
    '有一份存档已损坏，已另行存放。',
    '有一份存檔已損毀，已另行存放。',
  ],
  'storage-newer': [
    'A game saved by a newer version cannot be opened here.',
    '有一份存档来自更新的版本，无法在此打开。',
    '有一份存檔來自較新的版本，無法在此開啟。',
  ],
  'storage-forked': [
    'Another tab is playing this game too. Both are kept.',
    '另一个标签页也在做这道题，两份进度都已保留。',
    '另一個分頁也在解這道題，兩份進度都已保留。',
  ],
} as const satisfies Phrases;
