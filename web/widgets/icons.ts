import { html, type TemplateResult } from 'lit';

const PATHS = {
  undo: 'M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'm16 5 4 4-4 4m4-4H10a5.5 5.5 0 0 0 0 11h3',
  erase: 'M9 5h11v14H9l-6-7zm3 4.5 5 5m0-5-5 5',
  notes: 'm4 20 1-5L16 4l4 4L9 19zm10-14 4 4',
  'pen-centre': 'M4 4h16v16H4zm4.5 8h1m2 0h1m2 0h1',
  'pen-corner': 'M4 4h16v16H4zm3.5 4h1m7 0h1m-9 8h1',
  'pen-strike': 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M4 20 20 4',
  'pen-colour': 'M4 4h16v16H4zm0 8 8-8M4 20 20 4m-8 16 8-8',
  'pen-tint': 'M12 4c3 4 6 7 6 10.5a6 6 0 0 1-12 0C6 11 9 8 12 4',
  'pen-link':
    'M6 15.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5m12-12a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M8 16l8-8',
  'pen-filter': 'M4 5h16l-6 8v6l-4-2v-4z',
  gather: 'M4 4h10v10H4zm10 6h6v10H10v-6',
  pause: 'M9 6v12m6-12v12',
  resume: 'M8 5v14l11-7z',
  skip: 'M4 11v5h16v-5',
  zoom: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20M8 10.5h5M10.5 8v5',
  more: 'M4 12h1m6.5 0h1m6.5 0h1M4.5 11.5v1m7.5-1v1m7.5-1v1',
  close: 'm6 6 12 12M18 6 6 18',
  previous: 'm14 6-6 6 6 6',
  next: 'm10 6 6 6-6 6',
  down: 'm6 10 6 6 6-6',
  lesson: 'M12 6.5C10 5 7 4.5 3 5v13.5c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5V20',
  picture: 'M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 5M15 9h.5',
  enter: 'M12 4H5v15h15v-7M10 14l.7-3.2L18 3.5 20.5 6l-7.3 7.3z',
  puzzles: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm13-1v8m-4-4h8',
  tools: 'M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  settings:
    'M4 7h9m5 0h2M4 17h2m5 0h9M13 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M6 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0',
  camera: 'M3 7h4l2-3h6l2 3h4v13H3zm5.5 6a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0',
  file: 'M6 3h8l5 5v13H6zm8 0v5h5',
  cage: 'M4 7V4h3m3.5 0h3M17 4h3v3m0 3.5v3m0 3.5v3h-3m-3.5 0h-3M7 20H4v-3m0-3.5v-3M8 8h3l-2 5',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
