export { ensureBuilt as setup } from '../../scripts/dist.mjs';
