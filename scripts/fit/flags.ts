import { Command, InvalidArgumentError, Option } from 'commander';

export interface FitFlags {
  readonly start: 'neutral' | 'committed';
  readonly deals: number;
  readonly heldOut: number;
}

export interface ClimbFlags extends FitFlags {
  readonly rounds: number;
  readonly seed: number;
}

export function fitCommand(name: string, { deals, heldOut }: Omit<FitFlags, 'start'>): Command {
  return new Command(`npm run fit:${name} --`)
    .addOption(
      new Option('--start <from>', 'the first numbers').choices(['neutral', 'committed']).default('neutral'),
    )
    .option('--deals <count>', 'deals to fit on at a time', wholeNumberFrom(1), deals)
    .option('--held-out <count>', 'other deals to compare the result on', wholeNumberFrom(2), heldOut);
}

export function climbCommand(name: string, defaults: Omit<ClimbFlags, 'start' | 'seed'>): Command {
  return fitCommand(name, defaults)
    .option('--rounds <count>', 'rounds of climbing, each on new deals', wholeNumberFrom(0), defaults.rounds)
    .option('--seed <number>', 'picks the neighbours that are tried', wholeNumberFrom(0), 1);
}

function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,6}$/u.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to 999999.`);
  };
}
