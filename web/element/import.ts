// Opens the game that a link or a record from Share carries beside its position.
import type { Entry, Problem } from '../../wasm/types.ts';
import type { GameRecord } from '../game/game.ts';
import { goesWith, type Packed } from '../game/packed.ts';
import type { AnyPosition } from '../game/positions.ts';
import type { Tutor } from '../tutor/tutor.ts';

/** An entry as `read` gives it when variants are let through. */
export type AnyEntry = Omit<Entry, 'position'> & { position?: AnyPosition };

/** Digits that conflict are opened, to be seen and mended. A variant whose rules make no sense cannot be. */
export function playableIn({ position, error }: AnyEntry): AnyPosition | undefined {
  return position?.puzzle && error ? undefined : position;
}

/** Says what the reader had to leave out, above whatever else is said of the game that has just opened. */
export function showWarnings(tutor: Tutor, warnings: Problem[] | undefined): void {
  if (!warnings?.length) return;
  const { text: sequel, actions } = tutor.card ?? {};
  const text = warnings.map(({ message }) => message).join(' ');
  tutor.show({ title: tutor.t('read-in-part'), text, sequel, actions, tone: 'caution' });
}

/** Someone who follows a link a second time would otherwise think that their moves since were lost. */
function openShared(tutor: Tutor, record: GameRecord): void {
  const { session, t } = tutor;
  session.adopt(record);
  const sequel = session.sequelTo(record);
  if (!sequel) return;
  const goOn = { label: t('go-on'), primary: true, run: () => session.resume(sequel) };
  tutor.show({ text: t('gone-further'), actions: [goOn] });
}

/** Without a game that goes with the position, `openPosition` opens the position alone. */
export function importGame(
  tutor: Tutor,
  packed: Packed,
  position: AnyPosition,
  openPosition: () => void,
): void {
  if (typeof packed === 'object' && goesWith(packed, position)) return openShared(tutor, packed);
  openPosition();
  if (packed) tutor.show({ text: tutor.t('position-only') });
}
