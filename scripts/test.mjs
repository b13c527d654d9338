import { ensureBrowser } from './browser.mjs';
import { ensureBuilt } from './dist.mjs';
import { ensureInstalled } from './install.mjs';
import { runTool } from './run.mjs';

ensureInstalled();
ensureBuilt();
runTool('vitest', 'vitest', ['run']);
ensureBrowser();
// To keep this short, the slow ones are left to `npm run test:slow`.
const filter = process.env.THOROUGH === '1' ? [] : ['--grep-invert', '@slow'];
runTool('@playwright/test', 'playwright', ['test', ...filter]);
