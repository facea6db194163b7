// What the tutor is saying: words and buttons for the panel, and a scene for the board.
import type { CandidateName, Language, Mistake, Sentence } from '../../wasm/types.ts';
import type { Drawing } from '../board/drawing.ts';
import type { AnyPosition } from '../game/positions.ts';
import type { IconName } from '../widgets/icons.ts';
import type { Term } from '../words/glossary.ts';

export interface Action {
  label: string;
  run: () => void;
  primary?: boolean;
  disabled?: boolean;
  /** Whether it begins another group of buttons. */
  apart?: boolean;
  /** Shown in place of the label. */
  icon?: IconName;
}

export interface Scene {
  drawing: Drawing;
  /** Whether the drawing's strokes are explained under the words. */
  legend?: boolean;
  /** Whether the drawing is of a count, whose legend speaks of needs and slots. */
  counted?: boolean;
  /** Shown with all its candidates. Without one, the board stays as the player has it. */
  position?: AnyPosition;
  /** Shows `position` with only the candidates that are drawn on. */
  bare?: boolean;
  /** What earlier nodes of a proof have made true and false. */
  assumed?: CandidateName[];
  excluded?: CandidateName[];
}

export interface Card {
  /** A first answer, which stays in sight while a better one is sought. */
  interim?: boolean;
  title?: string;
  /** Small print beside the title, such as a place in a series. */
  caption?: string;
  /** The id of the technique whose lesson the title leads to. */
  technique?: string;
  /** A verdict that stands before the text. */
  lead?: string;
  text?: string;
  /** Whether its terms of art lead to their meanings, as they do on any card with a scene or a technique. */
  teaches?: boolean;
  /** The term whose meaning the reader has asked for. */
  term?: Term;
  /** A second paragraph, on what follows from the first. */
  sequel?: string;
  notation?: string;
  figures?: { name: string; value: string | number }[];
  /** `text` sentence by sentence, and the one that the reader has picked. */
  sentences?: Sentence[];
  focused?: Sentence;
  tone?: 'danger' | 'caution' | 'success';
  actions?: Action[];
  scene?: Scene;
  /** The mistake that the card is about. */
  mistake?: Mistake;
  /** The words or buttons take the room of the digit keys. */
  roomy?: boolean;
  /** The board shows some other position than the game's, so nothing can be written on it. */
  elsewhere?: boolean;
  /** What the Hint button does while this card is up. */
  onHint?: () => void;
  /** Says the same again in another language. Other cards are closed when the language changes. */
  retell?: () => void;
  /** The language in which the card was first shown. */
  language?: Language;
  onSelect?: (cell: number) => void;
}
