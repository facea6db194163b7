import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { pathOf } from '../node/support/command.js';
import { assertSolvesAndExplains, install, outputOf, projectFrom } from './support/outside.js';

const root = pathOf('.');
const project = projectFrom('npm-project');

test(
  'the last commit builds itself when installed from a git URL',
  { skip: !existsSync(pathOf('.git')) },
  () => {
    const commit = outputOf(root, ['git', 'rev-parse', 'HEAD']).trim();
    process.env.PIGEONHOLE_QUICK_LINK = 'yes';
    install(project, `git+${pathToFileURL(root)}#${commit}`);
    assertSolvesAndExplains(project);
  },
);
