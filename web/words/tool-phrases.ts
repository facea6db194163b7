import type { Phrases } from './language.ts';

export const toolPhrases = {
  path: ['Path', '路径', '路徑'],
  open: ['Open now', '当前可用', '目前可用'],
  techniques: ['Techniques', '技巧', '技巧'],
  classic: ['Classic', '经典', '經典'],
  'not-run': ['Find the steps', '查找步骤', '尋找步驟'],
  'path-summary': [
    'Steps: {count}. The largest has size {size}.',
    '共 {count} 步，最大一步的规模为 {size}。',
    '共 {count} 步，最大一步的規模為 {size}。',
  ],
  'hide-singles': ['Hide singles', '隐藏直观步骤', '隱藏直觀步驟'],
  'save-text': ['Save as text', '保存为文本', '儲存為文字'],
  'save-proofs': ['Save the proofs', '保存证明', '儲存證明'],
  'play-to-here': ['Play to here', '做到这一步', '解到這一步'],
  'show-problem': ['Show me', '查看', '查看'],
  'techniques-note': [
    'Hints and paths use what is ticked. Singles and the general rule always fill the gaps.',
    '提示和路径只使用勾选的技巧；不足之处总由直观法和通用规则补上。',
    '提示和路徑只使用勾選的技巧；不足之處總由直觀法和通用規則補上。',
  ],
  unique: ['Steps may assume one solution', '允许利用唯一解', '允許利用唯一解'],
  shortest: ['Search longer for a smaller path', '多花时间寻找更简洁的路径', '多花時間尋找更簡潔的路徑'],
  singles: ['A round of singles', '一轮直观法', '一輪直觀法'],
  paths: ['Paths', '查找链', '尋找鏈'],
  depth: ['to depth', '深度', '深度'],
  trial: ['Contradiction trail', '试数找矛盾', '試數找矛盾'],
  'classic-note': [
    'Each makes its changes on the board as one move, which can be undone.',
    '每项操作的改动都算作一步，可以撤销。',
    '每項操作的變更都算作一步，可以復原。',
  ],
  trail: ['The last trail', '最近的矛盾推导', '最近的矛盾推導'],
  log: ['Removal log ({count})', '删数记录（{count}）', '刪數紀錄（{count}）'],
} as const satisfies Phrases;
