// A lesson of the course, a page at a time.
import { html, nothing, type TemplateResult } from 'lit';
import type { SudokuEventMap } from '../element/events.ts';
import type { PigeonholeSudoku } from '../element/sudoku.ts';
import type { Card } from '../tutor/card.ts';
import { fragmentOf, goTo, openLesson } from '../visit/course-address.ts';
import { showOn } from './boards.ts';
import { exerciseOf } from './exercises.ts';
import type { Lesson } from './lesson.ts';
import { sceneOf, wholePuzzleOf } from './material.ts';
import { cardOf, type Page, pagesOf, type Part, PARTS } from './pages.ts';
import { onlyDigitIn } from './picture.ts';
import type { Classroom, Screen } from './screen.ts';
import { ALL_LESSONS, taughtUpTo } from './syllabus.ts';
import { type CourseWords, inLanguage } from './telling.ts';

export const numberedTitle = ({ t, language }: Classroom, lesson: Lesson): string =>
  t('lesson-title', { number: ALL_LESSONS.indexOf(lesson) + 1, title: inLanguage(lesson.title, language) });

function nextLabel(t: CourseWords, { index, count }: Page, next: Part | undefined): string {
  const opens = index + 1 === count && (next === 'spotting' || next === 'trap' || next === 'exercise');
  return t(opens ? `to-${next}` : 'next');
}

export class LessonScreen implements Screen {
  readonly title: string;
  readonly #room: Classroom;
  readonly #lesson: Lesson;
  readonly #pages: Page[];
  readonly #diagram: PigeonholeSudoku;
  /** The boards of the exercises and the puzzle, which keep their work while the example is looked up. */
  readonly #worked = new Map<Page, PigeonholeSudoku>();
  #at = 0;
  #card: Card | undefined;

  /** An unknown page is the first. */
  constructor(room: Classroom, lesson: Lesson, pageName: string | undefined) {
    this.title = numberedTitle(room, lesson);
    this.#room = room;
    this.#lesson = lesson;
    this.#pages = pagesOf(lesson);
    this.#diagram = room.boards.diagram(sceneOf(lesson, 'example').position.puzzle);
    this.#open(
      Math.max(
        0,
        this.#pages.findIndex(({ name }) => name === pageName),
      ),
    );
  }

  render(): TemplateResult | typeof nothing {
    const page = this.#pages[this.#at];
    if (!page) return nothing;
    return html`<nav class="parts" aria-label=${this.#room.t('parts')}>
        ${PARTS.map((part) => this.#tab(part, page))}
      </nav>
      ${this.#worked.get(page) ?? this.#diagram}${this.#footer(page)}`;
  }

  #tab(part: Part, page: Page): TemplateResult {
    const { t, learner } = this.#room;
    const lesson = this.#lesson;
    const done =
      part === 'exercise' ? learner.finished(lesson) : part === 'puzzle' && learner.of(lesson.id).puzzle;
    return html`<button
      class="quiet ${done ? 'done' : ''}"
      aria-current=${part === page.part}
      @click=${() => this.#turnToPart(part)}
    >
      ${t(part)}
    </button>`;
  }

  #footer(page: Page): TemplateResult | typeof nothing {
    const { t } = this.#room;
    const at = this.#at;
    if (page.part === 'exercise') return nothing;
    if (page.part === 'puzzle') return this.#wayOn();
    const digit = onlyDigitIn(this.#lesson, page.part === 'trap' ? 'trap' : 'example');
    const note = this.#card?.scene?.drawing.arrows.length
      ? html`<span><i class="disc"></i>${t('legend-true')}</span>
          <span><i class="square"></i>${t('legend-false')}</span>`
      : digit && t('only-digit', { digit });
    return html`<div class="turning">
      <button aria-disabled=${at === 0} @click=${() => at > 0 && this.#turnTo(at - 1)}>${t('back')}</button>
      <p><span>${t('step', { at: page.index + 1, count: page.count })}</span><small>${note}</small></p>
      <button class="primary" @click=${() => this.#turnTo(at + 1)}>
        ${nextLabel(t, page, this.#pages[at + 1]?.part)}
      </button>
    </div>`;
  }

  #wayOn(): TemplateResult {
    const { t } = this.#room;
    const next = ALL_LESSONS[ALL_LESSONS.indexOf(this.#lesson) + 1];
    return html`<div class="turning">
      <p class="aside"><small>${t('puzzle-note')}</small></p>
      <button @click=${() => (next ? openLesson(next.id) : goTo({ view: 'contents' }))}>
        ${t(next ? 'next-lesson' : 'contents')}
      </button>
    </div>`;
  }

  /** The exercises open at the first that is still to do. */
  #turnToPart(part: Part): void {
    const { solved } = this.#room.learner.of(this.#lesson.id);
    const own = this.#pages.filter((page) => page.part === part);
    const page = own.find(({ index }) => part !== 'exercise' || !solved.includes(index)) ?? own[0];
    if (page) this.#turnTo(this.#pages.indexOf(page));
  }

  /** Pages share one entry in the history, so that Back leaves the lesson. */
  #turnTo(at: number): void {
    const place = { view: 'lesson', id: this.#lesson.id, at: this.#pages[at]?.name } as const;
    history.replaceState(history.state, '', fragmentOf(place));
    this.#open(at);
    this.#room.changed();
  }

  #open(at: number): void {
    const page = this.#pages[at];
    if (!page) return;
    this.#at = at;
    const { part, index } = page;
    if (part === 'exercise' || part === 'puzzle') {
      if (!this.#worked.has(page))
        this.#worked.set(page, part === 'puzzle' ? this.#puzzle() : this.#exercise(page));
      return;
    }
    this.#card = cardOf(this.#lesson, part, index, this.#room.language);
    void showOn(this.#diagram, this.#card);
  }

  #exercise(page: Page): PigeonholeSudoku {
    const { t, learner, boards } = this.#room;
    const lesson = this.#lesson;
    const { index, count } = page;
    return boards.exercise(
      { ...exerciseOf(t, lesson, index, index === 0), place: [index + 1, count] },
      {
        answered: (result) => {
          learner.startAt(lesson);
          learner.answered(lesson.id, index, result);
          this.#room.changed();
        },
        next: () => {
          this.#worked.delete(page);
          this.#turnTo(this.#at + 1);
        },
        openLesson: (technique) =>
          technique === lesson.technique || lesson.also?.includes(technique)
            ? this.#turnTo(0)
            : openLesson(technique),
      },
    );
  }

  #puzzle(): PigeonholeSudoku {
    const { learner, boards, techniques } = this.#room;
    const lesson = this.#lesson;
    const board = boards.puzzle(wholePuzzleOf(lesson), lesson.shows === 'none' && !lesson.variant);
    const taught = taughtUpTo(lesson);
    board.techniques = { without: techniques.map(({ id }) => id).filter((id) => !taught.includes(id)) };
    board.addEventListener('solved', ({ detail }: SudokuEventMap['solved']) => {
      if (!detail.revealed) learner.solvedPuzzle(lesson);
      this.#room.changed();
    });
    void board.ready.then(() => board.controller.session.configure({ title: this.title }));
    return board;
  }
}
