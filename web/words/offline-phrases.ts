import type { Phrases } from './language.ts';

export const offlinePhrases = {
  update: [
    'A new version is ready. Your games will be kept.',
    '新版本已就绪，你的进度都会保留。',
    '新版本已就緒，你的進度都會保留。',
  ],
  reload: ['Reload', '刷新', '重新整理'],
  later: ['Later', '稍后', '稍後'],
} as const satisfies Phrases;
