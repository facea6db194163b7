import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { manifest } from './web/offline/manifest.ts';

export default defineConfig({
  root: 'web',
  base: './',
  plugins: [
    VitePWA({
      manifest,
      // web/offline registers the worker, and asks before a new one takes over.
      injectRegister: false,
      registerType: 'prompt',
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,wasm,svg,png}'],
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  build: {
    outDir: '../build/site',
    emptyOutDir: true,
    // A strict content policy refuses data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: {
        index: 'web/index.html',
        frame: 'web/frame.html',
        builder: 'web/embed.html',
        embed: 'web/element/index.ts',
      },
      // Other sites link to embed.js, so it has no hash. It must hold nothing that the pages import, or a
      // cached copy could meet their newer files.
      preserveEntrySignatures: 'strict',
      output: { entryFileNames: ({ name }) => (name === 'embed' ? 'embed.js' : 'assets/[name]-[hash].js') },
    },
  },
  worker: { format: 'es' },
});
