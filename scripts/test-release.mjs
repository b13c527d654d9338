import { ensureFirefox, ensureWebKit } from './browser.mjs';
import { ensureBuilt } from './dist.mjs';
import { ensureInstalled } from './install.mjs';
import { runTool } from './run.mjs';

ensureInstalled();
ensureBuilt();

// Here, in turn: the tests run side by side, and apt takes one job at a time.
const names = process.argv.slice(2);
if (names.length === 0 || names.includes('firefox')) ensureFirefox();
if (names.length === 0 || names.includes('webkit')) ensureWebKit();

runTool('vitest', 'vitest', ['run', '--config', 'tests/release/vitest.config.ts', ...names]);
