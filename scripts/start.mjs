import { pathToFileURL } from 'node:url';
import { COMMAND, ensureBuilt } from './dist.mjs';
import { ensureInstalled } from './install.mjs';

ensureInstalled();
ensureBuilt();
// Imported rather than spawned: it reads this process's flags, and a signal leaves no server behind.
await import(pathToFileURL(COMMAND).href);
