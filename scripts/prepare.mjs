// npm runs this before it packs the project, which it also does to install it from git.
import { resolve } from 'node:path';
import { ensureBuilt } from './dist.mjs';
import { ensurePackages } from './install.mjs';
import { ROOT } from './run.mjs';

// It also runs after a checkout's own packages are installed, where a build is not asked for.
const { npm_command: command = '', npm_config_local_prefix: project = '' } = process.env;
const isOwnInstall = ['ci', 'install'].includes(command) && resolve(project) === resolve(ROOT);

if (!isOwnInstall) {
  // Whichever Node it is: a build needs fewer tools than the tests do, and npm has warned already.
  ensurePackages();
  ensureBuilt();
}
