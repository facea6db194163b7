// Importing this module defines <pigeonhole-sudoku>.
import { browserIsTooOld } from '../words/old-browser.ts';
import { OldBrowserNotice } from './old-browser.ts';
import { PigeonholeSudoku } from './sudoku.ts';

export type { Move } from '../game/moves.ts';
export type { ExerciseResult } from '../tutor/school.ts';
export type { HintDetail, HintStage, MistakeMode } from '../tutor/tutor.ts';
export type { Entry, Mode, PuzzleInput, Theme } from './attributes.ts';
export type { SudokuEventDetails, SudokuEventMap } from './events.ts';
export { PigeonholeSudoku };

declare global {
  interface HTMLElementTagNameMap {
    'pigeonhole-sudoku': PigeonholeSudoku;
  }
}

if (!customElements.get('pigeonhole-sudoku')) {
  customElements.define('pigeonhole-sudoku', browserIsTooOld() ? OldBrowserNotice : PigeonholeSudoku);
}
