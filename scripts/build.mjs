import { build } from './dist.mjs';
import { ensureInstalled } from './install.mjs';

ensureInstalled();
build();
