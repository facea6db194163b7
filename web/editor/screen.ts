// What the parts of the editor's screen know of the whole.
import type { Desk } from './desk.ts';
import type { Draft } from './draft.ts';
import type { ruleNames } from './names.ts';
import type { Say } from './phrases.ts';
import type { Verdict } from './verdict.ts';

/** What is shown beside the draft. None of it is part of the puzzle. */
export interface Aids {
  candidates: boolean;
  spare: boolean;
  picture: boolean;
}

export interface Screen {
  readonly desk: Desk;
  readonly verdict: Verdict;
  readonly aids: Aids;
  readonly t: Say;
  /** Why the engine could not answer, if it could not. */
  readonly problem: string;
  nameOf(id: keyof typeof ruleNames): string;
  /** Runs a change, and then saves, asks the engine and draws. */
  act(change: () => void): void;
  /** Puts another draft in this one's place, which can be undone even after a reload. */
  replace(draft: Draft): void;
}
