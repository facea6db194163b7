// The list of lessons, with the ways to go on, the techniques outside the course and the glossary.
import { html, nothing, type TemplateResult } from 'lit';
import { fragmentOf } from '../visit/course-address.ts';
import { byFamily } from '../widgets/forms.ts';
import { TERM_IDS, termOf } from '../words/glossary.ts';
import { numberedTitle } from './lesson-screen.ts';
import type { Lesson, Unit } from './lesson.ts';
import { EXERCISES } from './material.ts';
import { knownReturns } from './review-screen.ts';
import type { Classroom, Screen } from './screen.ts';
import { ALL_LESSONS, lessonWithId, ALL_UNITS } from './syllabus.ts';
import { inLanguage, listed } from './telling.ts';

const addressOf = (id: string): string => fragmentOf({ view: 'lesson', id });

function lessonRow(room: Classroom, lesson: Lesson): TemplateResult {
  const { t, learner } = room;
  const done = learner.solvedIn(lesson);
  const finished = learner.finished(lesson);
  const state = finished
    ? t(learner.of(lesson.id).puzzle ? 'state-solved' : 'state-done')
    : done > 0 && t('state-begun', { done, count: EXERCISES });
  return html`<li>
    <a href=${addressOf(lesson.id)}
      >${numberedTitle(room, lesson)}
      ${state ? html`<small class=${finished ? 'done' : ''}>${state}</small>` : nothing}</a
    >
  </li>`;
}

const unitSection = (room: Classroom, { title, lessons }: Unit): TemplateResult =>
  html`<h2>${inLanguage(title, room.language)}</h2>
    <ul>
      ${lessons.map((lesson) => lessonRow(room, lesson))}
    </ul>`;

function waysOn(room: Classroom): TemplateResult {
  const { t, learner, techniques, language } = room;
  const { nextLesson, begun } = learner;
  const returns = knownReturns(room);
  const due = returns.filter((it) => it.due).length;
  const titles = returns.map(({ id }) => {
    const lesson = lessonWithId(id);
    return lesson ? inLanguage(lesson.title, language) : (techniques.find((it) => it.id === id)?.name ?? id);
  });
  const count = ALL_LESSONS.length;
  const done = ALL_LESSONS.filter((lesson) => learner.finished(lesson)).length;
  return html`<p>${done > 0 ? t('tally', { done, count }) : t('welcome', { count })}</p>
    <div class="ways">
      ${nextLesson && html`<a class="way primary" href=${addressOf(nextLesson.id)}>${t(begun ? 'resume' : 'begin', { title: inLanguage(nextLesson.title, language) })}</a>`}
      ${due > 0 ? html`<a class="way" href=${fragmentOf({ view: 'review' })}>${t('review-due', { count: due })}</a>` : nothing}
      <a class="way" href=${fragmentOf({ view: 'placement' })}>${t('placement')}</a>
    </div>
    ${due === 0 && titles.length > 0 ? html`<p class="note">${t('review-waiting', { titles: listed(t, titles) })}</p>` : nothing}`;
}

function beyond({ t, techniques }: Classroom): TemplateResult {
  const families = byFamily(techniques.filter(({ id }) => !lessonWithId(id)));
  return html`<details>
    <summary>${t('beyond')}</summary>
    <p class="note">${t('beyond-note')}</p>
    ${families.map(
      ([family, members]) =>
        html`<h2>${family}</h2>
          <ul>
            ${members.map(({ id, name }) => html`<li><a href=${addressOf(id)}>${name}</a></li>`)}
          </ul>`,
    )}
  </details>`;
}

function glossary({ t, language }: Classroom): TemplateResult {
  const terms = TERM_IDS.map((id) => termOf(id, language));
  return html`<details>
    <summary>${t('glossary')}</summary>
    <dl>
      ${terms.map(
        ({ name, meaning }) =>
          html`<dt>${name}</dt>
            <dd>${meaning}</dd>`,
      )}
    </dl>
  </details>`;
}

/** `unknown` is the id in an address that names no lesson. */
export function contentsScreen(room: Classroom, unknown?: string): Screen {
  const { t } = room;
  return {
    title: t('course'),
    render: () =>
      html`<div class="reading">
        ${unknown ? html`<p class="warning" role="alert">${t('no-lesson', { id: unknown })}</p>` : nothing}
        ${waysOn(room)} ${ALL_UNITS.map((unit) => unitSection(room, unit))} ${beyond(room)} ${glossary(room)}
      </div>`,
  };
}
