// What a screen reader says of a cell, and of what the player has just done.
import type { CellView } from '../board/cell-view.ts';
import { type DigitSet, digitsIn } from '../game/cells.ts';
import { placeOf, symbolOf } from '../game/layout.ts';
import type { Link } from '../game/state.ts';
import type { Tutor } from '../tutor/tutor.ts';
import { type Translate, translator } from '../words/language.ts';
import { playPhrases } from '../words/play-phrases.ts';
import { cellViews, linksOnView, type Viewing } from './cell-views.ts';
import type { Controls, News, Pen } from './controls.ts';

export type PlayT = Translate<typeof playPhrases>;
export const playT = ({ language }: Tutor): PlayT => translator(playPhrases, language);

export const colourName = (t: PlayT, colour: number): string => t(`colour-${colour as 1}`);

export function penName({ game }: Tutor, t: PlayT, pen: Pen): string {
  if (pen !== 'centre') return t(`pen-${pen}`);
  return t(game.settings.marks === 'auto' ? 'pen-strike' : 'pen-centre');
}

function rowAndColumn({ game }: Tutor, cell: number): { row: number; column: number } {
  const { row, column } = placeOf(game.layout, cell);
  return { row: row + 1, column: column + 1 };
}

function writingIn(tutor: Tutor, { digit, kind, candidates, corners, fault }: CellView): string[] {
  const { game, t } = tutor;
  const listed = (set: DigitSet): string =>
    digitsIn(set)
      .map((it) => symbolOf(game.layout, it))
      .join(' ');
  if (digit) {
    const symbol = symbolOf(game.layout, digit);
    const content = kind === 'given' || kind === 'assumed' ? t(`cell-${kind}`, { digit: symbol }) : symbol;
    return [fault ? t(`cell-${fault}`, { content }) : content];
  }
  const marks = [
    ...(candidates ? [t('cell-candidates', { digits: listed(candidates) })] : []),
    ...(corners ? [playT(tutor)('cell-corners', { digits: listed(corners) })] : []),
  ];
  return marks.length > 0 ? marks : [t('cell-empty')];
}

function drawingIn(
  tutor: Tutor,
  cell: number,
  { colours, tints, picked }: CellView,
  links: Link[],
): string[] {
  const t = playT(tutor);
  const linksHere = links.flatMap(({ from, to, strong }) => {
    const ends = [from, to].map(tutor.game.layout.candidateNamed);
    const [near, far] = ends[0]?.cell === cell ? ends : ends.toReversed();
    if (near?.cell !== cell || !far) return [];
    const slots = { digit: near.digit, other: far.digit, ...rowAndColumn(tutor, far.cell) };
    return t(strong ? 'cell-strong' : 'cell-weak', slots);
  });
  return [
    ...colours.map((colour) => colourName(t, colour)),
    ...Object.entries(tints).map(([digit, colour]) =>
      t('cell-tint', { digit, colour: colourName(t, colour) }),
    ),
    ...linksHere,
    ...(picked ? [t('cell-picked')] : []),
  ];
}

/** `roles` are the cell's parts in a variant's rules. */
export function spokenName(
  tutor: Tutor,
  cell: number,
  view: CellView,
  links: Link[],
  roles: string[] = [],
): string {
  const parts = [...writingIn(tutor, view), ...roles, ...drawingIn(tutor, cell, view, links)];
  return tutor.t('cell', { ...rowAndColumn(tutor, cell), content: parts.join(playT(tutor)('comma')) });
}

function penNews(tutor: Tutor, { pen, colour, strong, gathering }: Controls): string {
  const t = playT(tutor);
  const option =
    pen === 'link'
      ? t(strong ? 'strong' : 'weak')
      : (pen === 'tint' || pen === 'colour') && colourName(t, colour);
  return [penName(tutor, t, pen), option, gathering && t('gather')].filter(Boolean).join(t('comma'));
}

export function spokenNews(tutor: Tutor, controls: Controls, news: News, viewing: Viewing): string {
  const t = playT(tutor);
  const { game } = tutor;
  const { single, cells } = controls.selection;
  switch (news) {
    case 'pen':
      return penNews(tutor, controls);
    case 'selection':
      return t('news-selection', { count: cells.size });
    case 'no-candidate':
      return t('news-no-candidate');
    case 'anchor':
      return controls.anchor
        ? t('link-next', { digit: game.layout.candidateNamed(controls.anchor).digit })
        : t('link-first');
    case 'filter': {
      const count = cellViews(game, undefined).filter(({ picked }) => picked).length;
      return game.settings.filter ? t('news-filter', { count }) : t('filter-off');
    }
    case 'cells': {
      const view = cellViews(game, undefined, viewing)[single ?? -1];
      if (single === undefined || !view) return t('news-cells', { count: cells.size });
      return spokenName(tutor, single, view, linksOnView(game));
    }
  }
}
