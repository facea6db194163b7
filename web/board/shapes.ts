// The one place where the board asks the engine for shapes. A classic board with nothing drawn on it never does.
import type { Overlay, PlainDrawing, RuleShapes } from '../../wasm/painter.ts';
import { askPromptly as ask } from '../engine/prompt.ts';
import type { Layout } from '../game/layout.ts';
import { EMPTY_POSITION } from '../game/positions.ts';
import type { Link } from '../game/state.ts';
import type { CellView } from './cell-view.ts';
import type { Drawing } from './drawing.ts';
import { Latest, type Question } from './latest.ts';

export interface Picture {
  layout: Layout;
  cells: CellView[];
  /** Those that the player has drawn. */
  links: Link[];
  drawing?: Drawing;
  /** Whether the rules stay on view until the next are drawn, however long that takes, as for an editor. */
  steady?: boolean;
}

export interface Hint {
  drawing: PlainDrawing;
  overlay: Overlay;
}

/** Each is missing until the engine has answered. */
export interface Shapes {
  rules?: RuleShapes;
  hint?: Hint;
  links?: Overlay;
  pending: boolean;
}

const plainOf = ({ areas, bands, arrows, marks }: Drawing): PlainDrawing => ({
  areas,
  bands,
  arrows,
  marks: Object.fromEntries(marks),
});

/** What the engine makes of the drawing's subject, with the drawing's own parts over that. */
export async function wholeDrawing(drawing: Drawing, { puzzle }: Layout): Promise<PlainDrawing> {
  const own = plainOf(drawing);
  if (!drawing.subject) return own;
  const { position = puzzle ? { version: 2 as const, puzzle } : EMPTY_POSITION, ...subject } =
    drawing.subject;
  const made = await ask('drawing', position, subject);
  return {
    areas: [...made.areas, ...own.areas],
    bands: [...made.bands, ...own.bands],
    arrows: [...made.arrows, ...own.arrows],
    marks: { ...made.marks, ...own.marks },
  };
}

const keys = new WeakMap<Drawing, string>();

/** A step's proof can be long, and a drawing does not change once it is on view. */
function keyOf(drawing: Drawing): string {
  const key = keys.get(drawing) ?? JSON.stringify([drawing.subject, plainOf(drawing)]);
  keys.set(drawing, key);
  return key;
}

const needsShapes = ({ subject, areas, bands, arrows }: Drawing): boolean =>
  subject !== undefined || areas.length + bands.length + arrows.length > 0;

export class ShapeKeeper {
  readonly #rules: Latest<RuleShapes>;
  readonly #hint: Latest<Hint>;
  readonly #links: Latest<Overlay>;

  constructor(changed: () => void) {
    this.#rules = new Latest(changed);
    this.#hint = new Latest(changed);
    this.#links = new Latest(changed);
  }

  shapesOf({ layout, cells: views, links, drawing, steady }: Picture): Shapes {
    const { size, puzzle } = layout;
    const rules = this.#rules.answerTo(
      puzzle && {
        key: JSON.stringify(puzzle),
        scope: `${size}`,
        steady,
        ask: () => ask('ruleShapes', puzzle),
      },
    );
    const cells = (): object[] => views.map((view, cell) => ({ ...view, room: rules?.rooms[cell] }));
    const digits = views.map(({ digit }) => digit).join();
    // Arrows keep their routes while marks are written, and find new ones if the candidates have moved.
    const places = (): string => JSON.stringify([size, rules?.rooms]);
    const hintOf = (shown: Drawing): Question<Hint> => ({
      key: keyOf(shown) + (shown.subject || shown.bands.length + shown.arrows.length > 0 ? places() : size),
      scope: shown.subject ? undefined : digits,
      async ask() {
        const whole = await wholeDrawing(shown, layout);
        return { drawing: whole, overlay: await ask('overlay', { size, cells: cells(), drawing: whole }) };
      },
    });
    const linksOf = (): Question<Overlay> => ({
      key: JSON.stringify(links) + places(),
      scope: digits,
      ask: () => ask('overlay', { size, cells: cells(), links }),
    });
    return {
      rules,
      hint: this.#hint.answerTo(drawing && needsShapes(drawing) ? hintOf(drawing) : undefined),
      links: this.#links.answerTo(links.length > 0 ? linksOf() : undefined),
      pending: this.#rules.pending || this.#hint.pending || this.#links.pending,
    };
  }
}
