import { type Command, InvalidArgumentError, Option } from 'commander';
import { DRAWS, klondikeRules, PASSES, PRESETS, SCORINGS } from '../games/klondike/rules.ts';
import { GAME_IDS, type Rules } from '../games/registry.ts';

export type RuleFlags = Partial<Omit<Rules, 'timed'>>;

export function addRuleFlags(command: Command): Command {
  const { classic } = PRESETS;
  const options = [
    choice('--draw', DRAWS, 'cards turned at a time').default(classic.draw),
    choice('--passes', PASSES, 'passes through the stock').default(classic.passes, String(classic.passes)),
    new Option('--take-back', 'let cards come down from the foundations'),
    new Option('--no-take-back', 'keep them there (default)'),
    choice('--scoring', SCORINGS, 'scoring, untimed').default(classic.scoring, classic.scoring),
    new Option('--open-cards', 'show the hidden cards'),
    choice('--game', GAME_IDS, 'the game').default(classic.game, classic.game),
  ];
  for (const option of options) command.addOption(option.helpGroup('Rules:'));
  return command;
}

export function readRules({ game, draw, passes, takeBack, scoring, openCards }: RuleFlags): Rules {
  return klondikeRules({ game, draw, passes, takeBack, scoring, openCards });
}

/** Unlike Commander's `choices`, this hands back the listed value itself, so numbers stay numbers. */
export function choice(flag: string, values: readonly (string | number)[], description: string): Option {
  return new Option(`${flag} <${values.join('|')}>`, description).argParser((text) => {
    const value = values.find((candidate) => String(candidate) === text.toLowerCase());
    if (value !== undefined) return value;
    const allowed = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values.map(String));
    throw new InvalidArgumentError(`It can ${values.length === 1 ? 'only ' : ''}be ${allowed}.`);
  });
}
