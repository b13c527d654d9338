import { ensureBrowser } from './browser.mjs';
import { ensureBuilt } from './dist.mjs';
import { ensureInstalled } from './install.mjs';
import { runTool } from './run.mjs';

ensureInstalled();
ensureBuilt();
runTool('vitest', 'vitest', ['run']);
ensureBrowser();
runTool('@playwright/test', 'playwright', ['test']);
