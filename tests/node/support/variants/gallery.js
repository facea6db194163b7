// Every kind of rule that is drawn, on a few boards. They are well formed, but need not have solutions.

/** `'11 12'` is R1C1 and R1C2, and `a` is 10. */
const at = (places) =>
  places.split(' ').map(([row, column]) => `R${parseInt(row, 17)}C${parseInt(column, 17)}`);
const line = (places, more) => ({ lines: [at(places)], ...more });
const on = (places, value) => ({ cells: at(places), value });
const one = (place, value, more) => ({ cell: at(place)[0], value, ...more });

export const gridOf = (size, cellAt = () => ({})) =>
  Array.from({ length: size }, (_, row) => Array.from({ length: size }, (__, column) => cellAt(row, column)));

export const boardOf = (rules, size = 9) => ({ size, grid: gridOf(size), ...rules });

const JIGSAW = ['000011', '002111', '222331', '242333', '444553', '445555'];

export const GALLERY = {
  lines: boardOf({
    thermometer: [line('11 12 13 24')],
    slowthermometer: [line('16 17 18 29')],
    whispers: [line('21 22 23 34'), line('91 92 93', { value: '4' })],
    renban: [line('26 27 28 39')],
    palindrome: [line('31 32 33 44')],
    regionsumline: [line('36 37 38 49')],
    entropicline: [line('41 42 43 54')],
    modularline: [line('46 47 48 59')],
    nabner: [line('51 52 53 64')],
    zipperline: [line('55 56 57 58 69')],
    betweenline: [line('61 62 63 74')],
    doublearrow: [line('66 67 68 79')],
    lockout: [line('71 72 73 84')],
    arrow: [line('76 77 78 89', { cells: at('76') }), line('96 97 88 99', { cells: at('95 96') })],
  }),
  cells: boardOf({
    killercage: [on('11 12 21', '17'), on('13 23 22', '9'), on('21 31 32')],
    extraregion: [on('16 17 18 26 27 28 36 37 38')],
    difference: [on('41 42'), on('42 43', '3')],
    ratio: [on('41 51'), on('52 53', '3')],
    xv: [on('44 45', 'X'), on('44 54', 'V')],
    quadruple: [
      { ...on('47 48 57 58'), values: [1, 2, 3, 4] },
      { ...on('58 59 68 69'), values: [6, 7] },
    ],
    odd: [one('61')],
    even: [one('62')],
    minimum: [one('64')],
    maximum: [one('66')],
    clone: [{ ...on('81 82 91'), cloneCells: at('84 85 94') }],
    rowindexer: [on('87')],
    columnindexer: [on('88')],
    boxindexer: [on('89')],
  }),
  margin: boardOf({
    'diagonal+': true,
    'diagonal-': true,
    sandwichsum: [one('01', '12'), one('30', '0')],
    xsum: [one('03', '21'), one('5a', '45')],
    skyscraper: [one('05', '3'), one('a2', '4')],
    littlekillersum: [one('00', '40', { direction: 'DR' }), one('7a', '12', { direction: 'DL' })],
    line: [line('72 73 84', { outlineC: '#F26D9B', width: 0.3 })],
    circle: [{ ...on('34 35', 'S'), baseC: '#FFFFFF', outlineC: '#000000', width: 0.4, height: 0.4 }],
    rectangle: [{ ...on('57'), baseC: '#FFD24D', width: 0.6, height: 0.6, angle: 45 }],
    text: [{ ...on('a6', 'Hi'), fontC: '#000000', size: 0.6 }],
    cage: [{ ...on('95 96', '?'), outlineC: '#D03030', fontC: '#D03030' }],
  }),
  jigsaw: { size: 6, grid: gridOf(6, (row, column) => ({ region: Number(JIGSAW[row][column]) })) },
};
