// A proof node by node, with the board as it stands at each.
import type { CandidateName, Passage, ProofNode, Step } from '../../wasm/types.ts';
import type { AnyPosition } from '../game/positions.ts';
import { openCandidatesOf } from '../game/state.ts';
import type { Action, Card } from './card.ts';
import { passageDrawing } from './drawings.ts';
import { helpT } from './help-words.ts';
import type { Tutor } from './tutor.ts';

interface Context {
  position: AnyPosition;
  assumed: CandidateName[];
  excluded: CandidateName[];
  /** The suppositions in force, the outermost first. */
  within: Passage[];
}

interface Stop extends Context {
  passage: Passage;
}

/** In reading order: the passage of a supposition or a large count sums it up, so it comes after its parts. */
function stopsOf(passages: Passage[], outer: Context): Stop[] {
  let context = outer;
  return passages.flatMap((passage) => {
    const inside = stopsOf(passage.inside, { ...context, within: [...context.within, passage] });
    const parts = stopsOf(passage.parts ?? [], context);
    const stop = { ...context, passage };
    context = {
      ...context,
      assumed: [...context.assumed, ...passage.forced],
      excluded: [...context.excluded, ...passage.removed],
    };
    return [...inside, ...parts, stop];
  });
}

/** In notation: `r1c2=5`, or `r1c2≠5` for a candidate supposed false. */
function supposed({ inside: [statement] }: Passage): string {
  const [name = '', sign] = statement?.forced[0] ? [statement.forced[0], '='] : [statement?.removed[0], '≠'];
  return name.replace(/^(\d+)(.*)/, `$2${sign}$1`);
}

/** Buttons that go to the item before and the item after in a series. */
export function pagingActions(
  tutor: Tutor,
  index: number,
  count: number,
  go: (index: number) => void,
): Action[] {
  const t = helpT(tutor);
  return [
    { label: t('previous'), icon: 'previous', disabled: index === 0, run: () => go(index - 1) },
    {
      label: t('next'),
      icon: 'next',
      primary: true,
      disabled: index === count - 1,
      run: () => go(index + 1),
    },
  ];
}

interface Walk {
  position: AnyPosition;
  proof: ProofNode[];
  /** For steps that are told as one: all of them. `proof` is the first one's, and the others follow it. */
  steps: Step[];
  /** The card that Back returns to. */
  origin: Card | undefined;
}

function showStop(tutor: Tutor, walk: Walk, stops: Stop[], index: number): void {
  const { origin } = walk;
  const stop = stops[index];
  if (!stop) return;
  const { position, passage, assumed, excluded, within } = stop;
  const { game } = tutor;
  const t = helpT(tutor);
  const go = (to: number): void => showStop(tutor, walk, stops, to);
  const open = openCandidatesOf(position, game.layout);
  for (const name of excluded) open.delete(name);
  const exit = stops.findIndex((other) => other.passage === within.at(-1));
  const stepOut = { label: t('step-out'), disabled: exit < 0, run: () => go(exit) };
  tutor.show({
    title: within.length > 0 ? t('supposing', { trail: within.map(supposed).join(' › ') }) : t('proof'),
    caption: t('count-of', { index: index + 1, count: stops.length }),
    text: passage.text,
    tone: passage.contradiction ? 'danger' : undefined,
    scene: {
      position,
      assumed,
      excluded,
      drawing: passageDrawing(passage, open),
      counted: true,
      legend: true,
    },
    actions: [
      ...pagingActions(tutor, index, stops.length, go),
      ...(stops.some((other) => other.within.length > 0) ? [stepOut] : []),
      ...(origin ? [tutor.backAction(origin)] : []),
    ],
    elsewhere: true,
    retell: () => void walkProof(tutor, walk, index),
  });
}

function walkProof(tutor: Tutor, walk: Walk, index: number): Promise<void> {
  return tutor.task.run(async (ask) => {
    const stopsAt = async (position: AnyPosition, proof: ProofNode[]): Promise<Stop[]> =>
      stopsOf(await ask('walk', position, proof, tutor.options), {
        position,
        assumed: [],
        excluded: [],
        within: [],
      });
    const stops = await stopsAt(walk.position, walk.proof);
    for (const [done, { proof }] of walk.steps.slice(1).entries()) {
      const position = await ask('apply', walk.position, walk.steps.slice(0, done + 1), tutor.options);
      stops.push(...(await stopsAt(position, proof)));
    }
    showStop(tutor, walk, stops, index);
  });
}

export function proofAction(
  tutor: Tutor,
  position: AnyPosition,
  proof: ProofNode[],
  steps: Step[] = [],
): Action {
  return {
    label: helpT(tutor)('proof'),
    run: () => void walkProof(tutor, { position, proof, steps, origin: tutor.card }, 0),
  };
}
