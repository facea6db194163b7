// The same module as engine.js, built for size. scripts/build puts it beside this file.
export { default } from './engine.js';
