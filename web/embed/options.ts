// The element's attributes, which the iframe page takes from its address and the builder from its form.

export const OPTION_NAMES = [
  'puzzle',
  'variant',
  'size',
  'grade',
  'seed',
  'daily',
  'series',
  'period',
  'exercise',
  'narrowed',
  'mode',
  'step',
  'lang',
  'theme',
  'marks',
  'entry',
  'mistakes',
  'timer',
  'hints',
  'solving',
  'saving',
] as const;

export type OptionName = (typeof OPTION_NAMES)[number];

/** Null takes an option away. */
export type Options = Partial<Record<OptionName, string | null>>;

export function applyOptions(element: Element, options: Options): void {
  for (const name of OPTION_NAMES) {
    const value = options[name];
    if (value === null) element.removeAttribute(name);
    else if (value !== undefined && value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}

/** The options that are set, in the order of `OPTION_NAMES`. */
export function entriesOf(options: Options): [OptionName, string][] {
  return OPTION_NAMES.flatMap((name) => {
    const value = options[name];
    return typeof value === 'string' ? [[name, value] as [OptionName, string]] : [];
  });
}
