import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { commonBuild, oldBrowserNotice, spawnFrom } from './common.ts';

/** Puts the one script and the one style sheet into the page, and drops every other file. */
const onePage: Plugin = {
  name: 'one-page',
  enforce: 'post',
  // Vite would keep a linked icon as a file, even where a script imports it too.
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html
        .replace(/<link rel="apple-touch-icon"[^>]*>/, '')
        .replace('./logo.svg', `data:image/svg+xml;base64,${readFileSync('web/logo.svg', 'base64')}`),
  },
  // Last of all, since Vite fills in the placeholders of dynamic imports in this hook too.
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const take = (extension: string): string => {
        const [file, ...others] = Object.values(bundle).filter(({ fileName }) =>
          fileName.endsWith(extension),
        );
        if (!file || others.length > 0) this.error(`The build should have exactly one ${extension} file`);
        delete bundle[file.fileName];
        return file.type === 'chunk' ? file.code : String(file.source);
      };
      const script = take('.js').replaceAll(/<(?=\/script|!--)/gi, String.raw`\x3C`);
      const styles = take('.css');
      const source = take('.html')
        .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${styles}</style>`)
        .replace(/<script type="module"[^>]*>/, () => `<script type="module">${script}`);
      for (const name of Object.keys(bundle)) this.error(`${name} was left out of the single file`);
      this.emitFile({ type: 'asset', fileName: 'pigeonhole.html', source });
    },
  },
};

// The whole page as one file that works from disk, where only a classic worker may start.
export default defineConfig({
  root: 'web',
  mode: 'single-file',
  base: './',
  publicDir: false,
  plugins: [spawnFrom('web/single-file'), oldBrowserNotice, onePage],
  build: {
    ...commonBuild,
    outDir: '../build/site',
    emptyOutDir: false,
    assetsInlineLimit: () => true,
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: 8000,
    rolldownOptions: { output: { codeSplitting: false } },
  },
  worker: { format: 'iife', rolldownOptions: { output: { codeSplitting: false } } },
});
