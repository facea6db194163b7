import { html, nothing } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { icon } from '../widgets/icons.ts';
import type { Intake } from '../visit/intake.ts';
import { photoButtons } from '../visit/photo-buttons.ts';
import { editPhrases } from '../words/edit-phrases.ts';
import { translator } from '../words/language.ts';
import { Dialog, type DialogHome } from './dialog.ts';
import { edit } from './edit.ts';

/** Kept until it has opened as a puzzle, so that closing the dialog loses nothing. */
let draft = '';

/** `text` is one that could not be read, for the reason in `problem`. */
export function enter(home: DialogHome, intake: Intake, text = draft, problem = ''): void {
  const dialog = new Dialog(home, 'enter');
  const { t, pageT } = dialog;
  draft = text;
  dialog.problem = problem;
  const box = createRef<HTMLTextAreaElement>();
  // Text that cannot be read comes back through `enter`, and is the draft again.
  const load = (): void => {
    draft = '';
    void intake.openText(box.value?.value ?? '');
  };
  const replaceLeftover = (): void => {
    if (!problem && draft === text) box.value?.select();
  };
  const editT = translator(editPhrases, home.tutor.language);
  let holdsOnlyId = false;
  const offer = (): unknown =>
    html`<div class="row">
      <button class="primary" @click=${() => edit(home, intake)}>${editT('copy-by-hand')}</button>
    </div>`;
  const tiles = html`<div class="tiles">
    <button @click=${() => intake.type()}>${icon('enter')}${pageT('type')}</button>
    <button @click=${() => edit(home, intake)}>${icon('cage')}${editT('draw')}</button>
    <button @click=${() => edit(home, intake, home.tutor.game.puzzle)}>
      ${icon('notes')}${editT('edit')}
    </button>
    ${photoButtons(intake, pageT)}
    <button @click=${() => intake.chooseFile('any')}>${icon('file')}${t('file')}</button>
  </div>`;
  const pasting = html`<label class="stack">
      ${t('paste')}
      <textarea
        rows="7"
        spellcheck="false"
        autocapitalize="off"
        placeholder=${t('paste-example')}
        ?autofocus=${problem !== ''}
        .value=${text}
        ${ref(box)}
        @paste=${replaceLeftover}
        @input=${(event: Event) => (draft = (event.target as HTMLTextAreaElement).value)}
      ></textarea>
    </label>
    <div class="row">
      <button class="primary" @click=${load}>${t('load')}</button>
    </div>`;
  // A text to be mended stands next to what is wrong with it.
  dialog.open(
    () => html`${holdsOnlyId ? offer() : nothing} ${problem ? [pasting, tiles] : [tiles, pasting]}`,
  );
  if (problem) {
    void dialog.task.run(async (ask) => {
      const [entry] = await ask('read', text, { limit: 1, variants: true });
      holdsOnlyId = entry?.error?.code === 'link-without-puzzle';
    });
  }
}
