import type { Task } from '../../engine/task.ts';
import type { Translate } from '../../words/language.ts';
import type { toolPhrases } from '../../words/tool-phrases.ts';
import type { PigeonholePage } from '../page.ts';

export interface Toolbox {
  readonly page: PigeonholePage;
  readonly task: Task;
  readonly t: Translate<typeof toolPhrases>;
  requestUpdate(): void;
}

export interface Tool {
  /** Called when the tool is chosen, and when the position, the language or the techniques change. */
  refresh(): void;
  render(): unknown;
}
