// The site: the page and the builder here, and then the files of two further builds.
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { commonBuild, oldBrowserNotice, thenBuild } from './vite/common.ts';
import { FORWARDERS } from './vite/embed.config.ts';
import { manifest } from './web/offline/manifest.ts';

/**
 * With this first line, Chromium compiles a script on another thread while it arrives, and not function by function on
 * the main one. It is for the scripts that the board waits for, most of whose functions run at once.
 */
const compileAhead: Plugin = {
  name: 'compile-ahead',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const page = chunks.find(({ isEntry, name }) => isEntry && name === 'index');
      for (const chunk of chunks) {
        if (chunk === page || page?.imports.includes(chunk.fileName))
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      }
    },
  },
};

export default defineConfig({
  root: 'web',
  base: './',
  plugins: [
    oldBrowserNotice,
    compileAhead,
    thenBuild('vite/embed.config.ts', 'vite/single-file.config.ts'),
    VitePWA({
      manifest,
      // web/offline registers the worker, and asks before a new one takes over.
      injectRegister: false,
      registerType: 'prompt',
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,wasm,svg,png}'],
        // The single file is above Workbox's own limit of 2 MiB.
        maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
        globIgnores: FORWARDERS,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  build: {
    ...commonBuild,
    outDir: '../build/site',
    emptyOutDir: true,
    rolldownOptions: { input: { index: 'web/index.html', builder: 'web/embed.html' } },
  },
  worker: { format: 'es' },
});
