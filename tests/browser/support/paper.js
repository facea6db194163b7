// What comes out of Chromium's printer, as pixels.
import { PDFiumLibrary } from '@hyzyla/pdfium';

const library = await PDFiumLibrary.init();

/**
 * @param {import('playwright-core').Page} page
 * @param {'A4' | 'Letter'} format
 */
export async function printOut(page, format) {
  const document = await library.loadDocument(await page.pdf({ format }));
  return {
    pages: document.getPageCount(),
    /** @param {number} index */
    textOn: (index) => document.getPage(index).getText(),
    /** @param {number} index @param {number} dotsPerInch */
    pictureOf: (index, dotsPerInch) =>
      document.getPage(index).render({ scale: dotsPerInch / 72, render: 'bitmap' }),
  };
}

/** One of the equal parts of a picture, in reading order. */
export function partOf({ width, height, data }, across, down, index) {
  const part = { width: Math.floor(width / across), height: Math.floor(height / down) };
  const pixels = new Uint8ClampedArray(part.width * part.height * 4);
  for (let y = 0; y < part.height; y++) {
    const start =
      ((Math.floor(index / across) * part.height + y) * width + (index % across) * part.width) * 4;
    pixels.set(data.subarray(start, start + part.width * 4), y * part.width * 4);
  }
  return { ...part, data: pixels };
}
