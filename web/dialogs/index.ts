// The page's dialogs, loaded together when the first is opened.
export { backup } from './backup.ts';
export { collection } from './collection.ts';
export { edit } from './edit.ts';
export { enter } from './enter.ts';
export { puzzles } from './puzzles.ts';
export { settings } from './settings.ts';
export { share } from './share.ts';
