import '../element/index.ts';
import { PigeonholePage } from './page.ts';

declare global {
  interface HTMLElementTagNameMap {
    'pigeonhole-page': PigeonholePage;
  }
}

customElements.define('pigeonhole-page', PigeonholePage);
