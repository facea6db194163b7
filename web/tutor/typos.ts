// Givens that cannot be what the puzzle's maker printed, and the ways to mend them. Only the original can show
// which way is right, so every card here sends the person back to it.
import type { CellName, Diagnosis, GridLine, Typo } from '../../wasm/types.ts';
import { drawingOf, ringed } from '../board/drawing.ts';
import type { Ask } from '../engine/task.ts';
import { candidateName, cellName, cellNamed, CELLS } from '../game/cells.ts';
import { givensOf } from '../game/state.ts';
import type { Action, Card, Scene } from './card.ts';
import { helpT } from './help-words.ts';
import { unconfirmedRepair } from './puzzle.ts';
import type { Tutor } from './tutor.ts';

const REPAIRS_AT_ONCE = 3;
const MOST_CELLS_NAMED = 3;
/** With fewer, one more given could not make the solution unique. */
const FEWEST_GIVENS_FOR_A_TYPO = 16;

/** Why givens have no solution, and the slips that would explain it. */
export interface Fault extends Diagnosis {
  typos: Typo[];
}

export function wrongCells({ game }: Tutor, cells: CellName[]): Scene {
  return { drawing: drawingOf({ areas: ringed(cells.map(game.layout.cellNamed), 'wrong') }) };
}

export function editActions(tutor: Tutor): Action[] {
  const { host, session, game, openEditor } = tutor;
  const t = helpT(tutor);
  if (!host.allows('editing') || game.settings.editing) return [];
  if (game.layout.puzzle) return openEditor ? [{ label: t('find-slip'), run: openEditor }] : [];
  return [{ label: t('edit'), run: () => session.configure({ editing: true }) }];
}

function changeGivens({ session }: Tutor, changes: Typo['changes']): void {
  for (const { cell, value } of changes) {
    session.play(
      value ? { kind: 'given', candidate: candidateName(cellNamed(cell), value) } : { kind: 'erase', cell },
    );
  }
}

function repairLabel(tutor: Tutor, { slip, changes }: Typo): string {
  const t = helpT(tutor);
  const [one, other] = changes.map(({ cell }) => cell);
  if (slip === 'swapped' && one && other) return t('repair-swap', { cell: one, other });
  const filled = changes.find(({ value }) => value !== 0);
  if (!filled) return t('repair-clear', { cell: String(one) });
  return t(slip === 'shifted' ? 'repair-move' : 'repair-set', { cell: filled.cell, digit: filled.value });
}

function repairAction(tutor: Tutor, typo: Typo): Action {
  const run = (): void => {
    const before = givensOf(tutor.game.state);
    changeGivens(tutor, typo.changes);
    tutor.session.configure({ repair: { before, after: givensOf(tutor.game.state) } });
  };
  return { label: repairLabel(tutor, typo), run };
}

/** `lead` is the first sentence. The buttons are for the typos from number `from` on. */
function typosCard(tutor: Tutor, lead: string, typos: Typo[], from = 0): Card {
  const { host, language } = tutor;
  const t = helpT(tutor);
  const suspects = [...new Set(typos.flatMap(({ changes }) => changes.map(({ cell }) => cell)))];
  const named: string[] = suspects.slice(0, MOST_CELLS_NAMED);
  if (suspects.length > named.length) named.push(t('typo-elsewhere'));
  const cells = new Intl.ListFormat(language, { type: 'disjunction' }).format(named);

  const next = from + REPAIRS_AT_ONCE;
  const repairs = typos.slice(from, next).map((typo) => repairAction(tutor, typo));
  if (typos.length > REPAIRS_AT_ONCE) {
    const run = (): void => tutor.show(typosCard(tutor, lead, typos, next < typos.length ? next : 0));
    repairs.push({ label: t('repair-others'), run });
  }
  return {
    text: t('typo', { lead, cells }),
    tone: 'danger',
    scene: wrongCells(tutor, suspects),
    actions: host.allows('editing') ? [...repairs, ...editActions(tutor)] : [],
  };
}

/** Nothing for givens that have a solution. */
export async function faultInGivens({ game, options }: Tutor, ask: Ask): Promise<Fault | undefined> {
  const puzzle = game.layout.puzzle ? game.puzzle : { givens: givensOf(game.state) };
  const diagnosis = await ask('check', puzzle, options);
  return diagnosis.clash && { ...diagnosis, typos: game.layout.puzzle ? [] : await ask('typos', puzzle) };
}

export function givensCard(tutor: Tutor, { mistakes: [conflict], clash, typos }: Fault): Card {
  if (typos.length > 0) {
    return { ...typosCard(tutor, conflict?.text ?? helpT(tutor)('typo-none'), typos), mistake: conflict };
  }
  return {
    text: conflict?.text ?? clash?.text,
    tone: 'danger',
    scene: wrongCells(tutor, conflict?.other ? [conflict.cell, conflict.other] : (clash?.givens ?? [])),
    actions: editActions(tutor),
    mistake: conflict,
  };
}

/** For givens with several solutions. They may be meant so, or still be half typed, so this waits to be asked. */
export function lookForTypoActions(tutor: Tutor): Action[] {
  const { game, host } = tutor;
  const t = helpT(tutor);
  const enough = game.state.filter(({ given }) => given).length >= FEWEST_GIVENS_FOR_A_TYPO;
  if (!enough || game.layout.puzzle || !host.allows('editing')) return [];
  return [{ label: t('typo-look'), run: () => void lookForTypo(tutor) }];
}

function lookForTypo(tutor: Tutor): Promise<void> {
  const { game } = tutor;
  const t = helpT(tutor);
  return tutor.task.run(async (ask) => {
    const typos = await ask('typos', { givens: givensOf(game.state) });
    const card =
      typos.length > 0
        ? typosCard(tutor, t('typo-many'), typos)
        : { text: t('typo-not-found'), actions: editActions(tutor) };
    tutor.show({ ...card, retell: () => void lookForTypo(tutor) });
  });
}

export function confirmationCard(tutor: Tutor): Card | undefined {
  const { game, language, session } = tutor;
  const t = helpT(tutor);
  const repair = unconfirmedRepair(game);
  if (!repair) return undefined;
  const changed = CELLS.filter((cell) => repair.before[cell] !== repair.after[cell]);
  const valuesIn = (givens: GridLine): Typo['changes'] =>
    changed.map((cell) => ({ cell: cellName(cell), value: Number(givens[cell]) || 0 }));
  const claims = valuesIn(repair.after).map(({ cell, value: digit }) =>
    t(digit ? 'repair-has' : 'repair-lacks', { cell, digit }),
  );
  const settle = (): void => session.configure({ repair: undefined });
  const takeBack = (): void => {
    changeGivens(tutor, valuesIn(repair.before));
    settle();
  };
  return {
    text: t('repair-question', { claims: new Intl.ListFormat(language).format(claims) }),
    actions: [
      { label: t('repair-yes'), run: settle },
      { label: t('repair-no'), run: takeBack },
    ],
  };
}
