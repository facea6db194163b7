// The tag in TSX, for React and for Preact. A host has at most one of them, and the errors of the other are ignored.
// @ts-ignore
import type { HTMLAttributes as PreactAttributes } from 'preact';
// @ts-ignore
import type { ClassAttributes, HTMLAttributes } from 'react';
import type { PigeonholeSudoku, SudokuEventMap, SudokuEventDetails } from '../element/index.ts';

type Switch = 'hints' | 'solving' | 'saving' | 'timer' | 'narrowed';
type Setting =
  | 'puzzle'
  | 'variant'
  | 'size'
  | 'grade'
  | 'seed'
  | 'daily'
  | 'series'
  | 'period'
  | 'exercise'
  | 'mode'
  | 'step'
  | 'theme'
  | 'marks'
  | 'entry'
  | 'mistakes'
  | 'techniques';

/** Both libraries take `onsolved` for a listener to `solved`. */
type Listeners = {
  [Name in keyof SudokuEventDetails as `on${Name}`]?: (event: SudokuEventMap[Name]) => void;
};

export type SudokuProps = Partial<Pick<PigeonholeSudoku, Setting | Switch>> & Listeners;

type ReactProps = SudokuProps & HTMLAttributes<PigeonholeSudoku> & ClassAttributes<PigeonholeSudoku>;
type PreactProps = SudokuProps & PreactAttributes<PigeonholeSudoku>;

// @ts-ignore
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'pigeonhole-sudoku': ReactProps;
    }
  }
}

// @ts-ignore
declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'pigeonhole-sudoku': PreactProps;
    }
  }
}
