// Fits one of FreeCell's three sets of search weights.
import { Option } from 'commander';
import { fitWeights } from './fit-weights.ts';
import { type ClimbFlags, climbCommand } from './flags.ts';
import { FREECELL_FITS } from './freecell-fits.ts';

const flags = climbCommand('freecell', { rounds: 100, deals: 30, heldOut: 2000 })
  .addOption(
    new Option('--set <name>', 'the set to fit').choices(Object.keys(FREECELL_FITS)).default('quick'),
  )
  .parse()
  .opts<ClimbFlags & { set: keyof typeof FREECELL_FITS }>();

fitWeights(FREECELL_FITS[flags.set], flags);
