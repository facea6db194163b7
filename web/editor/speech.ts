// The draft in words, for a screen reader.
import type { CellView } from '../board/cell-view.ts';
import { digitsIn } from '../game/cells.ts';
import { isMadeBy, type Piece, placesIn } from './draft.ts';
import { type Place, pointOf } from './places.ts';
import type { Screen } from './screen.ts';
import { TOOLS } from './tools.ts';

function spoken(screen: Screen, piece: Piece): string {
  const tool = TOOLS.findLast((one) => isMadeBy(one, piece));
  const { value, values = [] } = piece.item;
  return [tool && screen.nameOf(tool.id), tool?.letter ? '' : value, ...values]
    .filter((part) => part !== undefined && part !== '')
    .join(' ');
}

export function spokenCell(
  screen: Screen,
  place: Place,
  view: CellView,
  pieces: Piece[],
  isMarked: boolean,
): string {
  const { t } = screen;
  const { x: column, y: row } = pointOf(place);
  const possible =
    view.kind === 'automatic' &&
    view.candidates !== 0 &&
    t('still-possible', { digits: digitsIn(view.candidates).join(' ') });
  const parts = [...pieces.map((piece) => spoken(screen, piece)), possible, isMarked && t('marked')].filter(
    Boolean,
  );
  return [t('cell-name', { row, column }), ...(parts.length > 0 ? parts : [t('empty')])].join(t('comma'));
}

export function spokenSelection(screen: Screen): string {
  const { selected } = screen.desk.shown;
  if (!selected) return '';
  return screen.t('selected', {
    piece: spoken(screen, selected),
    places: placesIn(selected).join(' ').toLowerCase(),
  });
}
