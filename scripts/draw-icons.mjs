// Draws web/public/icons from web/logo.svg. Usage: node scripts/draw-icons.mjs
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../tests/browser/support/browser.js';

// A platform that cuts its own shape out of an icon needs the logo smaller, on a full background.
const ICONS = [
  { name: '192', size: 192, share: 1 },
  { name: '512', size: 512, share: 1 },
  { name: 'maskable', size: 512, share: 0.76 },
  { name: 'apple', size: 180, share: 0.92 },
];

const logo = await readFile(new URL('../web/logo.svg', import.meta.url), 'utf8');
const colour = /fill="(#\w+)"/.exec(logo)?.[1];
const browser = await launchChromium();
await Promise.all(
  ICONS.map(async ({ name, size, share }) => {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<style>
      body { display: grid; place-items: center; height: 100vh; margin: 0; background: ${share < 1 ? colour : 'none'} }
      svg { width: ${share * size}px }</style>${logo}`);
    const path = fileURLToPath(new URL(`../web/public/icons/${name}.png`, import.meta.url));
    await page.screenshot({ path, omitBackground: true });
  }),
);
await browser.close();
