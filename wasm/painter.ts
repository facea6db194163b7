// The ways into core/draw that the live board uses. They are not part of the package's interface.
import { positionOf, variantTextOf } from './arguments.ts';
import type { Engine } from './engine.js';
import { SudokuError } from './error.ts';
import type {
  CandidateName,
  FPuzzle,
  Language,
  Passage,
  PictureTheme,
  Position,
  Step,
  VariantPosition,
} from './types.ts';

/** What the engine can make a drawing of. `open` is what is still possible when the proof comes to the passage. */
export type Subject = { step: Step } | { passage: Passage; open: CandidateName[] };

/** As core/draw/steps.hpp shows it. */
export interface PlainDrawing {
  areas: { cells: number[]; role: string; outlined: boolean }[];
  bands: { candidates: CandidateName[]; role: string }[];
  arrows: { from: CandidateName[]; to: CandidateName[]; strong: boolean; number?: number }[];
  marks: Record<CandidateName, string>;
}

export interface PlainBoard {
  size: number;
  /** Each a `CellView` of web/board. */
  cells: object[];
  drawing?: PlainDrawing;
  links?: { from: CandidateName; to: CandidateName; strong: boolean }[];
}

export interface BoardToSave extends PlainBoard {
  puzzle?: FPuzzle;
  theme?: PictureTheme;
  labels?: boolean;
  lang?: Language;
  title?: string;
  /** Sentences for the text alternative. */
  notes?: string[];
}

// Shapes are SVG markup, where a cell is 100 units wide and the colours are the page's variables.

export interface Overlay {
  links: string;
  areas: string;
  /** One for each of the drawing's. */
  arrows: string[];
  numbers: string;
}

/** How far a cell's candidates keep from its edges. */
export interface Room {
  top: number;
  bottom: number;
  sides: number;
}

export interface RuleShapes {
  /** What lies under a hint's areas, and what over them. */
  under: string;
  over: string;
  margin: Record<'top' | 'right' | 'bottom' | 'left', number>;
  /** For each cell; `null` for the usual. */
  rooms: (Room | null)[];
}

export interface Painter {
  drawing(position: Position | VariantPosition, subject: Subject): PlainDrawing;
  overlay(board: PlainBoard): Overlay;
  /** Takes any draft. */
  ruleShapes(puzzle: FPuzzle): RuleShapes;
  pictureFile(board: BoardToSave): { svg: string };
}

type Door = Pick<Engine, 'call'>;

const decoder = new TextDecoder();

/** Without the door, it throws the error upon which the page's worker loads the engine for variants. */
function ask(door: Door | undefined, method: string, request: object, input = ''): never {
  if (!door) throw new SudokuError({ code: 'variant', message: 'variant', cells: [] });
  const { value, error } = JSON.parse(
    decoder.decode(door.call(method, input, JSON.stringify(request), undefined)),
  );
  if (error) throw new SudokuError(error);
  return value as never;
}

export function painterOn(engine: Door, variants: Door | undefined): Painter {
  return {
    drawing(position, subject) {
      const record = variantTextOf(position);
      if (record) return ask(variants, 'drawing', { subject }, record);
      return ask(engine, 'drawing', { subject, position: positionOf(position as Position) });
    },
    overlay: (board) => ask(engine, 'overlay', board),
    ruleShapes: (puzzle) => ask(variants, 'ruleShapes', { puzzle }),
    pictureFile: (board) => ask(variants, 'pictureFile', board),
  };
}
