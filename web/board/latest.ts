// The engine's answer to a question that keeps changing.

/** The time for which an answer may stand in for the next, so that an edit does not make the board blink. */
const LINGER_MS = 120;
/** A question that failed is asked again when the board is next drawn, but no sooner than this. */
const RETRY_MS = 2000;

export interface Question<Answer> {
  /** Equal keys have equal answers. */
  key: string;
  /** An answer may linger only while this stays the same. */
  scope?: string;
  /** Whether it then lingers until the next answer. */
  steady?: boolean;
  ask(): Promise<Answer>;
}

/** One question is with the engine at a time. It is never cancelled, which would cost a worker. */
export class Latest<Answer> {
  readonly #changed: () => void;
  #question: Question<Answer> | undefined;
  #answer: Answer | undefined;
  #answered: string | undefined;
  #asking = false;
  #failedAt = -Infinity;
  #lingering: ReturnType<typeof setTimeout> | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get pending(): boolean {
    return this.#question?.key !== this.#answered;
  }

  /** What there is to show now. `changed` is called when there is more. */
  answerTo(question: Question<Answer> | undefined): Answer | undefined {
    const earlier = this.#question;
    this.#question = question;
    if (question?.key !== earlier?.key) {
      this.#answered = undefined;
      this.#failedAt = -Infinity;
      if (question?.scope === undefined || question.scope !== earlier?.scope) this.#keep(undefined);
      else if (!question.steady) this.#lingering ??= setTimeout(() => this.#show(undefined), LINGER_MS);
    }
    void this.#ask();
    return this.#answer;
  }

  #keep(answer: Answer | undefined): void {
    clearTimeout(this.#lingering);
    this.#lingering = undefined;
    this.#answer = answer;
  }

  #show(answer: Answer | undefined): void {
    this.#keep(answer);
    this.#changed();
  }

  async #ask(): Promise<void> {
    const question = this.#question;
    if (!question || !this.pending || this.#asking || performance.now() - this.#failedAt < RETRY_MS) return;
    this.#asking = true;
    const answer = await question.ask().catch(() => undefined);
    this.#asking = false;
    if (question.key !== this.#question?.key) return this.#ask();
    if (answer === undefined) this.#failedAt = performance.now();
    else this.#answered = question.key;
    this.#show(answer);
  }
}
