import { ensureBuilt } from './dist.mjs';
import { ensureInstalled } from './install.mjs';
import { runTool } from './run.mjs';

ensureInstalled();
ensureBuilt();
runTool('vitest', 'vitest', ['run', '--config', 'tests/release/vitest.config.ts', ...process.argv.slice(2)]);
