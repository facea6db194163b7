// Every kind of rule that can be drawn, by the gesture that draws it. A new kind is a row here and a name.

export type Gesture = 'digit' | 'area' | 'line' | 'pair' | 'cell' | 'corner' | 'margin';

export interface Tool {
  gesture: Gesture;
  /** The f-puzzles key of its items, if that is not the tool's id. */
  key?: string;
  /** What the pad writes: a number, which may be optional; one digit; a list of digits; or a set of them. */
  entry?: 'number' | 'optional' | 'digit' | 'list' | 'set';
  /** The `value` of each of its items. */
  letter?: string;
  /** Tools of one family take each other's place. An area takes its cells from others of its kind. */
  family?: string;
  /** The item names its cell in a list. */
  listed?: true;
  /** The line starts in a bulb, which other lines can share. */
  bulb?: true;
  /** The area has a copy somewhere else. */
  copied?: true;
  /** The clue looks along a diagonal. */
  slanted?: true;
}

const TABLE = {
  given: { gesture: 'digit', entry: 'digit' },
  givenPencilMarks: { gesture: 'digit', entry: 'set' },

  killercage: { gesture: 'area', entry: 'number', family: 'cage' },
  region: { gesture: 'area', family: 'region' },
  extraregion: { gesture: 'area' },
  clone: { gesture: 'area', copied: true },
  pill: { gesture: 'area', key: 'arrow', bulb: true },

  thermometer: { gesture: 'line' },
  slowthermometer: { gesture: 'line' },
  arrow: { gesture: 'line', bulb: true },
  doublearrow: { gesture: 'line' },
  whispers: { gesture: 'line', entry: 'optional' },
  renban: { gesture: 'line' },
  nabner: { gesture: 'line' },
  palindrome: { gesture: 'line' },
  betweenline: { gesture: 'line' },
  lockout: { gesture: 'line', entry: 'optional' },
  regionsumline: { gesture: 'line' },
  zipperline: { gesture: 'line' },
  entropicline: { gesture: 'line' },
  modularline: { gesture: 'line' },

  difference: { gesture: 'pair', entry: 'optional', family: 'edge' },
  ratio: { gesture: 'pair', entry: 'optional', family: 'edge' },
  x: { gesture: 'pair', key: 'xv', letter: 'X', family: 'edge' },
  v: { gesture: 'pair', key: 'xv', letter: 'V', family: 'edge' },

  odd: { gesture: 'cell', family: 'parity' },
  even: { gesture: 'cell', family: 'parity' },
  minimum: { gesture: 'cell', family: 'extreme' },
  maximum: { gesture: 'cell', family: 'extreme' },
  rowindexer: { gesture: 'cell', listed: true },
  columnindexer: { gesture: 'cell', listed: true },
  boxindexer: { gesture: 'cell', listed: true },

  quadruple: { gesture: 'corner', entry: 'list' },

  littlekillersum: { gesture: 'margin', entry: 'number', family: 'margin', slanted: true },
  sandwichsum: { gesture: 'margin', entry: 'number', family: 'margin' },
  xsum: { gesture: 'margin', entry: 'number', family: 'margin' },
  skyscraper: { gesture: 'margin', entry: 'number', family: 'margin' },
} satisfies Record<string, Tool>;

export type ToolId = keyof typeof TABLE;
export type NamedTool = Tool & { id: ToolId; key: string };

export const TOOLS: NamedTool[] = Object.entries(TABLE).map(([id, tool]) => ({
  id: id as ToolId,
  key: id,
  ...tool,
}));

export const toolWithId = (id: ToolId): NamedTool => TOOLS.find((tool) => tool.id === id) as NamedTool;

/** The last one, since a pill is only a part of an arrow. */
export const toolWithKey = (key: string): NamedTool | undefined => TOOLS.findLast((tool) => tool.key === key);

/** Rules for the whole grid. One with a `word` is on while its key lists that word. */
export const SWITCHES = [
  { id: 'diagonal-', key: 'diagonal-' },
  { id: 'diagonal+', key: 'diagonal+' },
  { id: 'antiknight', key: 'antiknight' },
  { id: 'antiking', key: 'antiking' },
  { id: 'disjointgroups', key: 'disjointgroups' },
  { id: 'nonconsecutive', key: 'nonconsecutive' },
  { id: 'all-ratios', key: 'negative', word: 'ratio' },
  { id: 'all-xv', key: 'negative', word: 'xv' },
] as const;

export type Switch = (typeof SWITCHES)[number];
