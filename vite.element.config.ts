import { defineConfig } from 'vite';

// The package's element. Library mode would inline the wasm, which a strict content policy refuses.
const assetFileNames = '[name][extname]';

export default defineConfig({
  base: './',
  publicDir: false,
  build: {
    outDir: 'dist',
    emptyOutDir: false,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: { element: 'web/element/index.ts' },
      preserveEntrySignatures: 'strict',
      output: { entryFileNames: '[name].js', assetFileNames },
    },
  },
  worker: {
    format: 'es',
    rolldownOptions: { output: { entryFileNames: 'element-worker.js', assetFileNames } },
  },
});
