// The package's element and worker entry. Library mode would inline the wasm, which a strict content policy refuses.
import { defaultClientConditions, defineConfig } from 'vite';
import { commonBuild, elementAtOnce, spawnFrom, thenBuild } from './common.ts';

export default defineConfig({
  publicDir: false,
  plugins: [elementAtOnce, spawnFrom('web/package'), thenBuild('vite/element-worker.config.ts')],
  // Lit's build for Node runs in browsers too, and can be imported where there is no DOM.
  resolve: { conditions: ['node', ...defaultClientConditions.filter((name) => name !== 'browser')] },
  build: {
    ...commonBuild,
    outDir: 'dist',
    emptyOutDir: false,
    rolldownOptions: {
      input: { element: 'web/package/element.ts', worker: 'web/package/worker.ts' },
      preserveEntrySignatures: 'strict',
      // What the two have in common is the engine's client.
      output: { entryFileNames: '[name].js', chunkFileNames: 'element-[name].js' },
    },
  },
});
