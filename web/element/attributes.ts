// What a host has asked of the element, as the element's parts read it.
import type { LitElement } from 'lit';
import type { FPuzzle, Grade, Language, Period, Position, VariantPosition } from '../../wasm/types.ts';
import type { MarkStyle } from '../game/game.ts';
import type { MistakeMode, TechniqueChoice } from '../tutor/tutor.ts';
import type { Pictured } from '../tutor/save-picture.ts';

export type Mode = 'play' | 'solver' | 'diagram';
export type Theme = 'auto' | 'light' | 'dark';
/** What the player picks first. */
export type Entry = 'cell' | 'digit';

/** Text in any format that the engine reads, a position, or an f-puzzles object. */
export type PuzzleInput = string | Position | VariantPosition | FPuzzle;

/** The attributes that name a puzzle. */
export interface Source {
  readonly puzzle?: PuzzleInput | null;
  readonly variant?: string | null;
  readonly size?: number | string | null;
  readonly grade?: Grade | null;
  readonly seed?: number | string | null;
  readonly daily?: string | null;
  readonly series?: string | null;
  readonly period?: Period | null;
  readonly exercise?: string | null;
  readonly narrowed?: boolean;
}

export interface Attributes extends Source {
  readonly mode: Mode;
  readonly step: number | string | null;
  readonly theme: Theme;
  readonly marks: MarkStyle | null;
  entry: Entry;
  readonly mistakes: MistakeMode;
  readonly timer: boolean;
  readonly hints: boolean;
  readonly solving: boolean;
  readonly saving: boolean;
  readonly techniques: TechniqueChoice;
  readonly language: Language;
}

export type AttributedElement = LitElement & Attributes & Pictured;
