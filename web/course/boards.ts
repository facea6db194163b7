// The course's own boards. The page's is only hidden meanwhile, so the player's game is never touched.
import type { FPuzzle } from '../../wasm/types.ts';
import type { PigeonholeSudoku } from '../element/sudoku.ts';
import type { Game } from '../game/game.ts';
import type { AnyPosition } from '../game/positions.ts';
import { decodeGame, encodeGame } from '../game/saved.ts';
import { startExercise } from '../practice/index.ts';
import type { Card } from '../tutor/card.ts';
import type { ExerciseRequest, ExerciseResult } from '../tutor/school.ts';
import { openLesson } from '../visit/course-address.ts';
import { keep, recall } from './under-way.ts';

export interface Marker {
  answered(result: ExerciseResult): void;
  /** Without it, a finished exercise offers only another of its kind. */
  next?(): void;
  /** Opens the lesson of a technique that the board names. */
  openLesson?(technique: string): void;
}

function keepUnfinished(name: string, { record, settings }: Game): void {
  keep(name, settings.exercise?.done ? undefined : encodeGame({ ...record, updated: 0 }));
}

export class Boards {
  readonly #home: PigeonholeSudoku;

  /** `home` is the page's board, whose language, theme and way of entering digits the others take. */
  constructor(home: PigeonholeSudoku) {
    this.#home = home;
  }

  /** A board that only shows the cards that it is given. Those of a variant need its `puzzle`. */
  diagram(puzzle?: FPuzzle): PigeonholeSudoku {
    return Object.assign(
      this.#board(),
      { mode: 'diagram', saving: false, className: 'diagram' },
      puzzle && { puzzle },
    );
  }

  exercise(request: ExerciseRequest, marker: Marker): PigeonholeSudoku {
    const board = Object.assign(this.#board(), { saving: false });
    const { tutor } = board.controller;
    tutor.school = { openLesson, ...marker };
    const name = JSON.stringify(request);
    const earlier = decodeGame(recall(name) ?? '');
    void board.ready.then(async () => {
      if (typeof earlier === 'object') tutor.session.adopt(earlier);
      else await startExercise(tutor, { ...request, tag: marker.next && 'course' });
      for (const event of ['move', 'hint', 'answer'])
        board.addEventListener(event, () => keepUnfinished(name, tutor.game));
    });
    return board;
  }

  /** It is saved as any game is, and taken up again if it is unfinished. */
  puzzle(puzzle: AnyPosition, bare: boolean): PigeonholeSudoku {
    const { mistakes, timer } = this.#home;
    return Object.assign(this.#board(), {
      puzzle,
      marks: bare ? 'own' : 'auto',
      mistakes,
      timer,
    });
  }

  #board(): PigeonholeSudoku {
    const board = document.createElement('pigeonhole-sudoku');
    const { language, theme, entry } = this.#home;
    Object.assign(board, { lang: language, theme, entry });
    board.controller.loader.remembers = false;
    board.controller.tutor.school = { openLesson };
    return board;
  }
}

/** A new board clears its panel as it opens, so the card waits for that. */
export async function showOn(board: PigeonholeSudoku, card: Card): Promise<void> {
  await board.ready;
  board.controller.tutor.show(card);
}
