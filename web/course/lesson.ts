// What a lesson is made of. Its words name no cell or digit: they have slots, which the facts of a scene fill.
import type { Phrases } from '../words/language.ts';

/** In English, Simplified and Traditional Chinese. */
export type Text = Phrases[string];

export interface Lesson {
  /** In addresses and saved progress. It is the technique's id, unless an earlier lesson has taken that. */
  id: string;
  technique: string;
  /** Other techniques that it teaches. Their ids lead to it too. */
  also?: string[];
  /** The kind of puzzle on which it is taught, if not the classic. */
  variant?: 'killer' | 'jigsaw';
  /** Whether it teaches the technique in boxes alone, and leaves rows and columns to a later lesson. */
  boxesOnly?: true;
  title: Text;
  /** The candidates on the board while the lesson is read: none, those of one digit, or all. */
  shows: 'none' | 'digit' | 'all';
  /** The worked example, a step at a time. */
  example: Text[];
  /** How to find the pattern in a puzzle. */
  spotting: Text[];
  /** The usual false sighting, a step at a time. */
  trap: Text[];
}

export interface Unit {
  title: Text;
  lessons: Lesson[];
  /** The id of the lesson that stands for the unit in the placement test. */
  probe?: string;
}
