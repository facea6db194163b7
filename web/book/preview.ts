// A book in a frame, where its first page is seen and from which it is printed.
import { html, type TemplateResult } from 'lit';

/** Printing from the browser's own menu takes the whole page, so for that moment the page holds the book alone. */
addEventListener('beforeprint', () => {
  const book = document.querySelector<HTMLIFrameElement>('.book-preview iframe')?.contentDocument;
  if (!book || document.querySelector('.book-paper')) return;
  const rules = book.adoptedStyleSheets.flatMap(({ cssRules }) =>
    Array.from(cssRules, ({ cssText }) => cssText),
  );
  const sheetOf = (chosen: string[]): CSSStyleSheet => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(chosen.join('').replaceAll(/\bhtml\b/g, ':host'));
    return sheet;
  };
  const paper = Object.assign(document.createElement('div'), {
    className: 'book-paper',
    lang: book.documentElement.lang,
  });
  const root = paper.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheetOf(rules)];
  root.append(...document.importNode(book.body, true).children);
  document.body.append(paper);
  // Only the document can set the paper's margins.
  const before = [...document.adoptedStyleSheets];
  document.adoptedStyleSheets = [...before, sheetOf(rules.filter((rule) => rule.startsWith('@page')))];
  const restore = (): void => {
    paper.remove();
    document.adoptedStyleSheets = before;
  };
  addEventListener('afterprint', restore, { once: true });
});

/** The frame shares the page's content policy, which may refuse a `<style>` but never a sheet made by script. */
export function preview(book: string, title: string): TemplateResult {
  const [tag = '', rules = ''] = /<style>(.*?)<\/style>/s.exec(book) ?? [];
  const restyle = ({ target }: Event): void => {
    const frame = (target as HTMLIFrameElement).contentDocument?.defaultView;
    if (!frame) return;
    const sheet = new frame.CSSStyleSheet();
    sheet.replaceSync(rules);
    frame.document.adoptedStyleSheets = [sheet];
  };
  return html`<div class="book-preview" inert>
    <iframe
      title=${title}
      sandbox="allow-same-origin allow-modals"
      .srcdoc=${book.replace(tag, '')}
      @load=${restyle}
    ></iframe>
  </div>`;
}
