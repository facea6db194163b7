#!/usr/bin/env node
// Usage: scripts/lib/includes.mjs CORE_FOLDER
// Refuses cycles of includes, and includes from a higher floor.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * From the bottom up, as in docs/building.md. A floor includes only itself and those before it.
 * core/variants has the same floors, and a few of its own.
 */
const floors = [
  'engine.hpp',
  'grid',
  'formats',
  'rules',
  'checker',
  'ties',
  'search',
  'proof',
  'logic',
  'words',
  'draw',
  'book',
  'rating',
  'generate',
  'setting',
  'scan',
  'api',
  'pigeonhole.hpp',
  'cli',
  'runtime',
];
/** The build writes these. */
const generated = ['catalogue.inc', 'scan_weights.inc'];

const core = process.argv[2] ?? 'core';
const files = readdirSync(core, { recursive: true, encoding: 'utf8' }).filter((file) =>
  /\.([ch]pp|inc)$/.test(file),
);
/** @param {string} file */
const floorOf = (file) => floors.indexOf(file.replace(/^variants\//, '').split('/')[0] ?? '');

/**
 * Angle brackets around one of our own files do not hide it.
 * @param {string} file
 */
function includesOf(file) {
  const lines = readFileSync(join(core, file), 'utf8').split('\n');
  return lines.flatMap((line, index) => {
    const [, opening, target = ''] = /^\s*#\s*include\s*(["<])([^">]+)/.exec(line) ?? [];
    const isOurs = files.includes(target) || (opening === '"' && !generated.includes(target));
    return isOurs ? [{ target, place: `${join(core, file)}:${index + 1}` }] : [];
  });
}

const includes = new Map(files.toSorted().map((file) => [file, includesOf(file)]));

function* faultsOfFloors() {
  for (const [file, list] of includes) {
    if (floorOf(file) === -1) {
      yield `${join(core, file)}: its folder has no floor in scripts/lib/includes.mjs`;
      continue;
    }
    for (const { target, place } of list) {
      if (!includes.has(target)) yield `${place}: ${target} is not a path from core/`;
      else if (floorOf(target) > floorOf(file)) yield `${place}: ${target} is on a higher floor`;
    }
  }
}

const visited = new Set();

/**
 * @param {string} file
 * @param {string[]} trail the files that led here
 * @returns {Generator<string>}
 */
function* cyclesFrom(file, trail) {
  if (visited.has(file)) return;
  visited.add(file);
  const longer = [...trail, file];
  for (const { target, place } of includes.get(file) ?? []) {
    const start = longer.indexOf(target);
    if (start === -1) yield* cyclesFrom(target, longer);
    else yield `${place}: a cycle: ${[...longer.slice(start), target].join(' → ')}`;
  }
}

const faults = [...faultsOfFloors(), ...[...includes.keys()].flatMap((file) => [...cyclesFrom(file, [])])];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length === 0 ? 0 : 1;
