// Draws the pictures of docs/proofs.md with the element's own diagrams.
// Usage: scripts/build site && node scripts/draw-proofs.mjs
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../tests/browser/support/browser.js';
import { serve } from '../tests/browser/support/server.js';
import { caseOf } from './lib/technique-cases.mjs';

const [server, browser] = await Promise.all([serve(), launchChromium()]);
await Promise.all(
  ['hidden-triple', 'xy-wing', 'braid', 'nested'].map(async (step) => {
    const page = await browser.newPage({ viewport: { width: 560, height: 860 } });
    const options = new URLSearchParams({ mode: 'diagram', puzzle: caseOf(step).position, step });
    await page.goto(`${server.url}frame.html#${options}`);
    await page.locator('[part~="text"]').waitFor();
    const path = fileURLToPath(new URL(`../docs/images/rule-${step}.png`, import.meta.url));
    await page.locator('[part~="board"]').screenshot({ path });
  }),
);
await browser.close();
server.close();
