// The worker of the package's element: one file that imports nothing, since a host's bundler only copies it.
import { defineConfig } from 'vite';
import { commonBuild } from './common.ts';

export default defineConfig({
  base: './',
  publicDir: false,
  build: {
    ...commonBuild,
    outDir: 'dist',
    emptyOutDir: false,
    rolldownOptions: {
      input: { 'element-worker': 'web/package/worker-script.ts' },
      output: { entryFileNames: '[name].js', assetFileNames: '[name][extname]', codeSplitting: false },
    },
  },
});
