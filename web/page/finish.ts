// What the page does with a finished game: it keeps the result, and offers to share it and to play on.
import type { Grade } from '../../wasm/types.ts';
import { textIn } from '../element/export.ts';
import { GRADES } from '../element/source.ts';
import { Engine } from '../engine/engine.ts';
import { sharedEngine } from '../engine/shared.ts';
import { dateAt, today } from '../game/dates.ts';
import type { Game } from '../game/game.ts';
import { isClassic, type Kind, kindOf, type Order, sameKind } from '../game/kinds.ts';
import { gradeCountOf } from '../game/offers.ts';
import { identityOf, positionIn } from '../game/positions.ts';
import { clockText, scoreOf } from '../game/tally.ts';
import { addResult, loadResults, type Result, resultOf } from '../records/results.ts';
import { figuresOf, streaksOf } from '../records/statistics.ts';
import type { Card } from '../tutor/card.ts';
import type { Tutor } from '../tutor/tutor.ts';
import type { Intake } from '../visit/intake.ts';
import { copyText } from '../widgets/output.ts';
import { type Translate, translator } from '../words/language.ts';
import { pagePhrases } from '../words/page-phrases.ts';

interface Standing {
  saved: boolean;
  best: boolean;
  streak: number;
}

const keyOf = ({ tally, settings }: Game): string => `${tally.finished} ${settings.daily}`;

/** What to ask for, to get another of this kind. Where none is made, a classic. */
const orderLike = ({ variant, size }: Kind): Order =>
  variant !== 'other' && gradeCountOf({ variant, size }) > 0 ? { variant, size } : {};

export class Finish {
  readonly #tutor: Tutor;
  readonly #intake: Intake;
  /** How each game that was finished in this visit stood among the others, by `keyOf`. */
  readonly #standings = new Map<string, Standing>();
  #grade: Grade | undefined;

  constructor(tutor: Tutor, intake: Intake) {
    this.#tutor = tutor;
    this.#intake = intake;
  }

  get #t(): Translate<typeof pagePhrases> {
    return translator(pagePhrases, this.#tutor.language);
  }

  /** Keeps the result of the game on the board, as soon as it is finished and its grade is known. */
  follow(rated: Grade | undefined): void {
    const { game, host } = this.#tutor;
    this.#grade = game.settings.grade ?? rated;
    const result = this.#grade && resultOf(game, this.#grade);
    if (!result || this.#standings.has(keyOf(game))) return;
    const others = loadResults().filter(({ finished }) => finished !== result.finished);
    const { best } = figuresOf(others, result.grade, result);
    this.#standings.set(keyOf(game), {
      saved: addResult(result),
      best: result.hints === 0 && best !== undefined && result.seconds < best,
      streak: result.onTheDay ? streaksOf(loadResults(), today()).current : 0,
    });
    host.changed();
    // The result stands even if the engine cannot say.
    const mayBeDaily = !result.variant || (result.variant !== 'other' && (result.size ?? 9) <= 9);
    if (!result.daily && mayBeDaily) this.#recogniseDaily(game, result).catch(() => {});
  }

  /** A daily puzzle that came by a friend's link counts like one from the calendar. */
  async #recogniseDaily(game: Game, { finished, grade }: Result): Promise<void> {
    const daily = dateAt(game.tally.begun ?? finished);
    const order = orderLike(kindOf(game.layout));
    // Making a variant can take a second or more, which the finished game's review should not wait for.
    const engine = isClassic(order) ? sharedEngine : new Engine();
    const made = await engine
      .call('daily', [daily, { grade, ...order }])
      .finally(() => engine !== sharedEngine && engine.close());
    if (identityOf(positionIn(made)) === identityOf(game.puzzle) && game === this.#tutor.game)
      this.#tutor.session.configure({ daily, grade });
  }

  /** After an earlier day's puzzle comes today's, if that is still to do. */
  #next(): Promise<void> {
    const { game, task } = this.#tutor;
    const grade = this.#grade ?? 'medium';
    const date = today();
    const order = orderLike(kindOf(game.layout));
    // A variant from elsewhere may be harder than any that is made.
    const nearest = GRADES[Math.min(GRADES.indexOf(grade), gradeCountOf(order) - 1)];
    // A daily variant has one grade, which the day of the week sets.
    const chosen = isClassic(order) ? grade : undefined;
    const done = loadResults().some(
      (result) =>
        result.daily === date && sameKind(result, order) && result.grade === (chosen ?? result.grade),
    );
    const due = game.settings.daily && game.settings.daily !== date && !done;
    return task.run((ask) =>
      due
        ? this.#intake.openDaily(ask, date, chosen, order)
        : this.#intake.openNew(ask, nearest, undefined, order),
    );
  }

  get card(): Pick<Card, 'caption' | 'sequel' | 'actions'> {
    const { game } = this.#tutor;
    const t = this.#t;
    const standing = this.#standings.get(keyOf(game));
    const shares = game.tally.finished && !game.tally.revealed;
    return {
      caption: standing?.streak ? t('streak', { count: standing.streak }) : undefined,
      sequel:
        standing && (!standing.saved ? t('result-unsaved') : standing.best ? t('result-best') : undefined),
      actions: [
        { label: t('next-puzzle'), primary: true, run: () => void this.#next() },
        ...(shares ? [{ label: t('share-result'), run: () => void this.#share() }] : []),
      ],
    };
  }

  /** Holds only the givens and the rules. */
  async #fragmentOf({ puzzle }: Game): Promise<string> {
    if (!puzzle.puzzle) return puzzle.candidates ? '' : `#p=${puzzle.givens.replaceAll('.', '0')}`;
    // The result is worth sharing even without it.
    return textIn('link', puzzle, (method, ...args) => sharedEngine.call(method, args)).catch(() => '');
  }

  #resultText({ settings: { daily }, tally, layout }: Game, fragment: string): string {
    const t = this.#t;
    const grade = this.#intake.nameOf(kindOf(layout), this.#grade);
    const { seconds, hints, mistakes } = scoreOf(tally);
    const puzzle = daily ? t('daily-title', { date: daily, grade }) : grade;
    const link = fragment && new URL(fragment, location.href).href;
    return `${t('result', { puzzle, time: clockText(seconds), hints, mistakes })}\n${link}`.trim();
  }

  async #share(): Promise<void> {
    const { game } = this.#tutor;
    const text = this.#resultText(game, await this.#fragmentOf(game));
    // It rejects when the person thinks better of it.
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches)
      return navigator.share({ text }).catch(() => {});
    const copied = await copyText(text);
    const back = { label: this.#tutor.t('back'), run: () => this.#tutor.dismiss() };
    this.#tutor.show({
      title: this.#t(copied ? 'result-copied' : 'result-uncopied'),
      text,
      roomy: true,
      actions: [back],
    });
  }
}
