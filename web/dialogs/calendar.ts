// The daily puzzles of a month, of one kind and at every grade, with those that have been solved.
import { html, nothing, type TemplateResult } from 'lit';
import type { Grade } from '../../wasm/types.ts';
import { kindName } from '../element/kind-name.ts';
import { daysAfter, today } from '../game/dates.ts';
import { isClassic, type Order, sameKind } from '../game/kinds.ts';
import { clockText } from '../game/tally.ts';
import { loadResults, type Result } from '../records/results.ts';
import type { Intake } from '../visit/intake.ts';
import type { PreferenceStore } from '../visit/preferences.ts';
import { icon } from '../widgets/icons.ts';
import { Dialog, type DialogHome } from './dialog.ts';
import { gradesOf } from './kind-choice.ts';
import { headline } from './statistics.ts';

const DAYS_BY_KEY: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;
/** From 0 for Monday, with which the week of daily puzzles begins. */
const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

function daysOfMonth(date: string): string[] {
  const days = Array.from({ length: 31 }, (_, index) => daysAfter(firstOfMonth(date), index));
  return days.filter((day) => firstOfMonth(day) === firstOfMonth(date));
}

class Calendar {
  readonly #dialog: Dialog;
  readonly #order: Order;
  readonly #open: (date: string, grade: Grade) => void;
  readonly #results = loadResults();
  readonly #today = today();
  #chosen = this.#today;

  constructor(dialog: Dialog, order: Order, open: (date: string, grade: Grade) => void) {
    this.#dialog = dialog;
    this.#order = order;
    this.#open = open;
  }

  render(): TemplateResult {
    const { recordT: t } = this.#dialog;
    const first = firstOfMonth(this.#chosen);
    const days = daysOfMonth(first);
    const after = daysAfter(first, days.length);
    const week = Array.from({ length: 7 }, (_, index) => daysAfter(first, index - weekdayOf(first)));
    const kind = isClassic(this.#order) ? '' : ` · ${kindName(this.#order, this.#dialog.tutor.language)}`;
    const turn = (way: 'previous' | 'next', to: string): TemplateResult =>
      html`<button
        class="quiet icon-only"
        aria-label=${t(`${way}-month`)}
        aria-disabled=${to > this.#today || nothing}
        @click=${() => this.#choose(to)}
      >
        ${icon(way)}
      </button>`;
    return html`${headline(this.#dialog, this.#results)}
      <div class="month">
        ${turn('previous', daysAfter(first, -1))}
        <h3 aria-live="polite">${this.#say(first, { month: 'long', year: 'numeric' })}</h3>
        ${turn('next', after)}
      </div>
      <div class="days" @keydown=${(event: KeyboardEvent) => this.#keyPressed(event)}>
        ${week.map((day) => html`<span aria-hidden="true">${this.#say(day, { weekday: 'narrow' })}</span>`)}
        ${Array.from({ length: weekdayOf(first) }, () => html`<i></i>`)} ${days.map((day) => this.#day(day))}
      </div>
      <h3 id="chosen-day">${this.#say(this.#chosen, { dateStyle: 'full' })}${kind}</h3>
      <div class="grades" role="group" aria-labelledby="chosen-day">
        ${gradesOf(this.#order).map((grade) => this.#grade(grade))}
      </div>`;
  }

  #say(date: string, options: Intl.DateTimeFormatOptions): string {
    return new Date(date).toLocaleDateString(this.#dialog.locale, { ...options, timeZone: 'UTC' });
  }

  #resultOf(date: string, grade: Grade): Result | undefined {
    return this.#results.find(
      (result) => result.daily === date && result.grade === grade && sameKind(result, this.#order),
    );
  }

  #day(day: string): TemplateResult {
    const { recordT: t, pageT, locale } = this.#dialog;
    const solved = gradesOf(this.#order).filter((grade) => this.#resultOf(day, grade));
    const date = this.#say(day, { dateStyle: 'long' });
    const grades = new Intl.ListFormat(locale).format(solved.map((grade) => pageT(grade)));
    return html`<button
      class="quiet ${solved.length > 0 ? 'solved' : ''}"
      aria-label=${solved.length > 0 ? t('day-solved', { date, grades }) : date}
      aria-pressed=${day === this.#chosen}
      aria-current=${day === this.#today ? 'date' : nothing}
      tabindex=${day === this.#chosen ? 0 : -1}
      ?disabled=${day > this.#today}
      @click=${() => this.#choose(day)}
    >
      ${Number(day.slice(8))}<span class="dots">${solved.map(() => html`<i></i>`)}</span>
    </button>`;
  }

  #grade(grade: Grade): TemplateResult {
    const { recordT: t, pageT } = this.#dialog;
    const result = this.#resultOf(this.#chosen, grade);
    const time = result && clockText(result.seconds);
    return html`<button
      aria-label=${time ? t('grade-solved', { grade: pageT(grade), time }) : nothing}
      @click=${() => this.#open(this.#chosen, grade)}
    >
      ${pageT(grade)}${time ? html`<small>✓ ${time}</small>` : nothing}
    </button>`;
  }

  #choose(day: string): void {
    if (day > this.#today) return;
    this.#chosen = day;
    this.#dialog.update();
  }

  #keyPressed(event: KeyboardEvent): void {
    const days = DAYS_BY_KEY[event.key];
    if (!days) return;
    event.preventDefault();
    this.#choose(daysAfter(this.#chosen, days));
    (event.currentTarget as Element).querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }
}

export function calendar(home: DialogHome, intake: Intake, preferences: PreferenceStore): void {
  const dialog = new Dialog(home, 'calendar');
  const { order } = preferences.current;
  const open = (date: string, grade: Grade): void =>
    void dialog.task.run(async (ask) => {
      await intake.openDaily(ask, date, grade, order);
      if (isClassic(order)) preferences.change({ dailyGrade: grade });
      dialog.leaveForBoard();
    });
  const month = new Calendar(dialog, order, open);
  dialog.open(() => month.render());
}
