// What the player draws for themselves: colours on cells and on candidates, links, and a cage's combinations
// crossed out. The tutor reads none of it.
import type { CandidateName, CellName } from '../../wasm/types.ts';
import type { Grid } from './cells.ts';
import { changeSquare, type Link, type State } from './state.ts';

export const COLOURS = [1, 2, 3, 4, 5, 6];

/** Each is a switch: made a second time, it takes away what it drew. */
export type Annotation =
  | { kind: 'colour'; cell: CellName; colour: number }
  | { kind: 'tint'; candidate: CandidateName; colour: number }
  | ({ kind: 'link' } & Link)
  /** `cage` is a place in the puzzle's list of cages, from 1, and `cell` is that cage's first. */
  | { kind: 'combination'; cell: CellName; cage: number; digits: number[] };

/** As `Square.crossed` lists it. */
export const combinationName = (cage: number, digits: number[]): string => `${cage}:${digits.join()}`;

const joinSame = (a: Link, b: Link): boolean =>
  (a.from === b.from && a.to === b.to) || (a.from === b.to && a.to === b.from);

function switchLink(state: State, link: Link, { candidateNamed }: Grid): State {
  const drawn = state.flatMap(({ links }) => links).find((other) => joinSame(other, link));
  const without = drawn
    ? changeSquare(state, candidateNamed(drawn.from).cell, ({ links }) => ({
        links: links.filter((other) => other !== drawn),
      }))
    : state;
  if (drawn?.strong === link.strong) return without;
  return changeSquare(without, candidateNamed(link.from).cell, ({ links }) => ({ links: [...links, link] }));
}

export function annotate(state: State, move: Annotation, grid: Grid): State {
  const { candidateNamed, cellNamed } = grid;
  switch (move.kind) {
    case 'colour':
      return changeSquare(state, cellNamed(move.cell), ({ colours }) => ({
        colours: COLOURS.filter((colour) => colours.includes(colour) !== (colour === move.colour)),
      }));
    case 'tint': {
      const { cell, digit } = candidateNamed(move.candidate);
      return changeSquare(state, cell, ({ tints: { [digit]: before, ...others } }) => ({
        tints: before === move.colour ? others : { ...others, [digit]: move.colour },
      }));
    }
    case 'link':
      return switchLink(state, { from: move.from, to: move.to, strong: move.strong }, grid);
    case 'combination': {
      const name = combinationName(move.cage, move.digits);
      return changeSquare(state, cellNamed(move.cell), ({ crossed }) => ({
        crossed: crossed.includes(name) ? crossed.filter((other) => other !== name) : [...crossed, name],
      }));
    }
  }
}

export const linksOf = (state: State): Link[] => state.flatMap(({ links }) => links);
