import { type Command, Option } from 'commander';
import { EFFORTS, LAST_SEED, STYLES } from '../advice/advice.ts';
import { choice } from './rule-flags.ts';
import { wholeNumberUpTo } from './search-flags.ts';

export function styleOption(byDefault: (typeof STYLES)[number]): Option {
  return choice('--style', STYLES, 'for the win alone, or as a person plays').default(byDefault, byDefault);
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'picks the guesses at the unseen cards')
    .argParser(wholeNumberUpTo(LAST_SEED, 0))
    .default(0);
}

export function addPlayFlags(command: Command): Command {
  const options = [
    choice('--effort', EFFORTS, 'how hard to think').default('quick', 'quick'),
    styleOption('expert'),
    seedOption(),
  ];
  for (const option of options) command.addOption(option.helpGroup('Player:'));
  return command;
}
