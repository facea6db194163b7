// What the engine makes of the draft. It has a worker of its own, and each change cancels the last question.
import type { FPuzzle, Inspection, Language, Mends, SpareClues, TrueCandidates } from '../../wasm/types.ts';
import { Engine } from '../engine/engine.ts';
import { type Ask, Task, type TaskOwner } from '../engine/task.ts';

/** Small enough that the slips come at once, even where the search is hard. */
const GLANCE_BUDGET = 40;
/** Cancelling a long question costs a new worker, so none is asked while the strokes come quickly. */
const LULL_MS = 300;
/** Work that ends sooner than this gets no button to stop it, which would only flicker. */
const PATIENCE_MS = 900;

export interface Findings {
  inspection?: Inspection;
  gradeName?: string;
  mends?: Mends;
  candidates?: TrueCandidates;
  spare?: SpareClues;
}

export interface Question {
  puzzle: FPuzzle;
  lang: Language;
  candidates: boolean;
  spare: boolean;
}

interface VerdictOwner extends TaskOwner {
  started(): void;
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export class Verdict {
  findings: Findings = {};
  /** Whether the findings are of the draft as it was before its last change. */
  stale = true;
  /** Whether the person has stopped the work. */
  stopped = false;
  /** Whether a search has gone on long enough to offer to stop it. */
  isSlow = false;
  readonly task: Task;
  readonly #engine = new Engine();
  readonly #owner: VerdictOwner;
  /** Work goes on only while this is the very object that it began with. */
  #question: Question | undefined;

  constructor(owner: VerdictOwner) {
    this.#owner = owner;
    this.task = new Task(this.#engine, owner);
  }

  /** Asks after `delay` milliseconds, unless it is the last question over again. */
  follow(question: Question, delay: number): void {
    if (JSON.stringify(question) === JSON.stringify(this.#question)) return;
    const isSameGrid = question.puzzle.size === this.#question?.puzzle.size;
    this.findings = isSameGrid ? { inspection: this.findings.inspection } : {};
    this.#question = question;
    this.#start(question, delay);
  }

  stop(): void {
    this.stopped = true;
    this.isSlow = false;
    this.#question &&= { ...this.#question };
    this.task.cancel();
  }

  resume(): void {
    if (this.#question) this.#start((this.#question = { ...this.#question }), 0);
  }

  /** Without a signal, since cancelling would also cancel the download of the engine. */
  glance({ puzzle, lang }: Pick<Question, 'puzzle' | 'lang'>): Promise<Inspection> {
    return this.#engine.call('inspect', [puzzle, { lang, budget: GLANCE_BUDGET }]);
  }

  close(): void {
    this.#question = undefined;
    this.task.cancel();
    this.#engine.close();
  }

  #start(question: Question, delay: number): void {
    this.stale = true;
    this.stopped = this.isSlow = false;
    this.#owner.started();
    void this.task.run(async (ask) => {
      await pause(delay);
      if (question !== this.#question) return;
      const inspection = await this.glance(question);
      if (question !== this.#question) return;
      this.stale = false;
      this.#found({ inspection });
      if (!inspection.playable) return;
      const setSlow = (isSlow: boolean): void => {
        if (question === this.#question) this.isSlow = isSlow;
        this.#owner.changed();
      };
      const timer = setTimeout(setSlow, PATIENCE_MS, true);
      await this.#lookDeeper(ask, question, inspection).finally(() => {
        clearTimeout(timer);
        setSlow(false);
      });
    });
  }

  async #lookDeeper(ask: Ask, { puzzle, lang, ...wanted }: Question, glanced: Inspection): Promise<void> {
    const onProgress = ({ done, of }: { done: number; of: number }): void =>
      this.task.report(of > 1 ? `${done} / ${of}` : '');
    const options = { lang, onProgress };
    let { solutions } = glanced;
    if (solutions === 'many' && !wanted.candidates) return;
    await pause(LULL_MS);
    if (solutions === 'unknown') {
      const inspection = await ask('inspect', puzzle, options);
      solutions = inspection.solutions;
      this.#found({ inspection });
    }
    if (solutions === 'none') return this.#found({ mends: await ask('mends', puzzle, options) });
    if (wanted.candidates) this.#found({ candidates: await ask('trueCandidates', puzzle, options) });
    if (solutions !== 'one') return;
    if (wanted.spare) this.#found({ spare: await ask('spareClues', puzzle, options) });
    this.#found({ gradeName: (await ask('rate', { version: 2, puzzle }, { lang, path: false })).gradeName });
  }

  #found(more: Findings): void {
    this.findings = { ...this.findings, ...more };
    this.task.progress = '';
    this.#owner.changed();
  }
}
