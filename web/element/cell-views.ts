// The game, or the scene that stands in for it, as cells for the board to draw.
import type { CandidateName, CellName } from '../../wasm/types.ts';
import type { CellView } from '../board/cell-view.ts';
import { linksOf } from '../game/annotations.ts';
import { bitOf, type DigitSet, digitsIn } from '../game/cells.ts';
import type { Narrowing } from '../game/exercise.ts';
import type { Filter, Game } from '../game/game.ts';
import { automaticCandidates, clashes, type Link, stateOf } from '../game/state.ts';
import type { Scene } from '../tutor/card.ts';

export interface Viewing {
  /** Leaves repeated digits unmarked. */
  forgiving?: boolean;
  /** The digits to mark as wrong. */
  wrong?: CandidateName[];
  /** Puts each digit at its own place, as drawing on candidates needs. */
  spread?: boolean;
  anchor?: CandidateName;
  narrowing?: Narrowing;
}

/** A link is on view while both its ends are candidates, and of the one digit if the view is `only` of that. */
export function linksOnView(game: Game, only?: number): Link[] {
  const shows = (end: CandidateName): boolean =>
    game.isOpen(end) && (!only || game.layout.candidateNamed(end).digit === only);
  return linksOf(game.state).filter(({ from, to }) => shows(from) && shows(to));
}

function isPicked({ digit, pairs }: Filter, { candidates, corners }: CellView): boolean {
  const hasDigit = !digit || ((candidates | corners) & bitOf(digit)) !== 0;
  return hasDigit && (!pairs || digitsIn(candidates).length === 2);
}

function plainViews(game: Game, scene: Scene | undefined, { forgiving, wrong, spread }: Viewing): CellView[] {
  const { layout } = game;
  const { candidateName } = layout;
  const state = scene?.position ? stateOf(scene.position, layout) : game.state;
  const pencil = !scene?.position && game.settings.marks === 'own';
  const bare = scene?.position ? scene.bare : game.settings.editing || layout.sketchy;
  const automatic = (cell: number): DigitSet =>
    scene?.position ? automaticCandidates(state, cell, layout) : game.openCandidates(cell);
  const breaksRule = (cell: number): boolean =>
    scene?.position ? clashes(state, cell, layout) : game.breaksRule(cell);
  return state.map(({ digit, given, marks, corners, colours, tints }, cell): CellView => {
    const plain = { digit, candidates: 0, corners: 0, guests: 0, centred: false, colours, tints: {} };
    if (digit) {
      const conflict = !forgiving && breaksRule(cell) ? 'conflict' : undefined;
      const mistake = wrong?.includes(candidateName(cell, digit)) ? 'mistake' : undefined;
      return { ...plain, kind: given ? 'given' : 'placed', fault: conflict ?? mistake };
    }
    return {
      ...plain,
      kind: pencil ? 'pencil' : 'automatic',
      candidates: bare ? 0 : pencil ? marks : automatic(cell),
      corners,
      centred: pencil && !spread && game.settings.centred === true,
      tints: Object.fromEntries(
        Object.entries(tints).filter(([key]) => game.isOpen(candidateName(cell, Number(key)))),
      ),
    };
  });
}

/** A dimmed cell keeps its candidates, or a house would seem to have fewer places for a digit than it has. */
function narrowed(view: CellView, cell: CellName, { cells, digits }: Narrowing = {}): CellView {
  const outside = cells?.includes(cell) === false;
  if (view.digit)
    return { ...view, dimmed: !digits?.includes(view.digit) && (cells ? outside : digits !== undefined) };
  const kept = digits && view.kind !== 'pencil' && digits.reduce((set, digit) => set | bitOf(digit), 0);
  return { ...view, dimmed: outside, candidates: kept ? view.candidates & kept : view.candidates };
}

export function cellViews(game: Game, scene: Scene | undefined, viewing: Viewing = {}): CellView[] {
  const { candidateName, candidateNamed, cellName } = game.layout;
  const views = plainViews(game, scene, viewing).map((view, cell) =>
    narrowed(view, cellName(cell), viewing.narrowing),
  );
  const amend = (
    names: Iterable<string> | undefined,
    change: (view: CellView, digit: number) => Partial<CellView>,
  ): void => {
    for (const { cell, digit } of [...(names ?? [])].map(candidateNamed)) {
      const view = views[cell];
      if (view && !view.digit) views[cell] = { ...view, ...change(view, digit) };
    }
  };
  const tinted = views.flatMap(({ tints }, cell) =>
    Object.keys(tints).map((key) => candidateName(cell, Number(key))),
  );
  const linked = scene?.position ? [] : linksOnView(game).flatMap(({ from, to }) => [from, to]);
  const drawnOn = [
    ...tinted,
    ...linked,
    ...(viewing.anchor ? [viewing.anchor] : []),
    ...(scene?.drawing.marks.keys() ?? []),
  ];
  amend(scene?.excluded, ({ candidates }, digit) => ({ candidates: candidates & ~bitOf(digit) }));
  const argued = [...(scene?.drawing.marks.keys() ?? [])].filter(
    (name) => scene?.position || game.isOpen(name),
  );
  amend(argued, ({ candidates }, digit) => ({ candidates: candidates | bitOf(digit) }));
  amend(drawnOn, ({ guests }, digit) => ({ guests: guests | bitOf(digit), centred: false }));
  amend(scene?.assumed, (_, digit) => ({ digit, kind: 'assumed', candidates: 0, corners: 0, guests: 0 }));
  const filter = scene ? undefined : game.settings.filter;
  return filter ? views.map((view) => ({ ...view, picked: !view.digit && isPicked(filter, view) })) : views;
}
