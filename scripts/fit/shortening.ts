// Fits the weights that shorten Klondike's wins, for one draw.
import { Option } from 'commander';
import { fitWeights } from './fit-weights.ts';
import { type ClimbFlags, climbCommand } from './flags.ts';
import { shorteningFit } from './shortening-fit.ts';

const flags = climbCommand('shortening', { rounds: 30, deals: 7, heldOut: 100 })
  .addOption(new Option('--draw <cards>', 'the draw to fit').choices(['1', '3']).default('1'))
  .parse()
  .opts<ClimbFlags & { draw: '1' | '3' }>();

fitWeights(shorteningFit(flags.draw === '1' ? 1 : 3), flags);
