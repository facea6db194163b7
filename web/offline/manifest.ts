// The web app manifest. Every address is relative, so that the site works from any sub-path.
import type { ManifestOptions } from 'vite-plugin-pwa';

export const manifest: Partial<ManifestOptions> = {
  name: 'Pigeonhole',
  short_name: 'Pigeonhole',
  description: 'A Sudoku solver that explains itself.',
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#f6f4ef',
  theme_color: '#f6f4ef',
  categories: ['games', 'education'],
  icons: [
    { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  file_handlers: [
    {
      action: './',
      accept: { 'text/x-sudoku': ['.sdk', '.sdx', '.sdm', '.ss', '.opensudoku'], 'text/plain': ['.txt'] },
    },
  ],
  share_target: {
    action: './',
    method: 'GET',
    enctype: 'application/x-www-form-urlencoded',
    params: { text: 'shared-text', url: 'shared-url' },
  },
};
