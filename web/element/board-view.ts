// What the board is to show: the game, or the scene of a card.
import type { BoardView } from '../board/board.ts';
import type { Card } from '../tutor/card.ts';
import { cellViews, linksOnView } from './cell-views.ts';
import type { SudokuController } from './controller.ts';
import { lightOf, litSentences } from './sentences.ts';
import { spokenName } from './speech.ts';
import { pauseCover } from './status.ts';

export function boardViewOf(controller: SudokuController, card: Card | undefined, still: boolean): BoardView {
  const { tutor, controls, gestures, umpire } = controller;
  const { game, t } = tutor;
  const { selection } = controls;
  const scene = card?.scene;
  const only = scene ? undefined : game.settings.filter?.digit;
  const links = scene?.position ? [] : linksOnView(game, only);
  // An argument may reach beyond the narrowed view.
  const narrowing = scene?.legend ? undefined : controller.coaching.coach?.narrowing;
  return {
    layout: game.layout,
    label: t('grid'),
    cells: cellViews(game, scene, { ...controller.viewing, narrowing }),
    nameOf: (cell, cellView) => spokenName(tutor, cell, cellView, links, umpire.words?.parts[cell]),
    links,
    drawing: scene?.drawing,
    light: lightOf(litSentences(card, controls.selected, game.layout), game.layout),
    selected: still ? new Set() : selection.cells,
    cursor: selection.cursor,
    related: still || selection.single === undefined ? [] : game.layout.peersOf(selection.single),
    highlight: scene || card?.figures ? 0 : controls.highlight,
    only,
    anchor: controller.viewing.anchor,
    gestures: still ? undefined : gestures,
    cover: controller.covered ? pauseCover(controller) : undefined,
  };
}
