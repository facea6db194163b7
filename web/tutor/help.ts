// All that a player can ask the tutor for. The board is playable without it, so the page loads it afterwards.
export { termsIn } from '../words/glossary.ts';
export { linkSentences, strokesIn } from './drawings.ts';
export { advanceHint, onceMarksAreSettled } from './hints.ts';
export { showFault } from './mistakes.ts';
export { showMore } from './more.ts';
export { askToSolve, solve } from './solution.ts';
export { stillStepCard } from './steps.ts';
export { confirmationCard, faultInGivens, givensCard, lookForTypoActions } from './typos.ts';
export { pictureAction } from './save-picture.ts';
