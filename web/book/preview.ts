// A book in a frame, where its first page is seen and from which it is printed.
import { html, type TemplateResult } from 'lit';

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
