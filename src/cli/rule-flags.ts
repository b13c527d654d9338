import { type Command, InvalidArgumentError, Option } from 'commander';
import { bookOf, FIRST_GAME, RULE_NAMES, type Rules, rulesOf, valuesOfRule } from '../games/registry.ts';
import { loadGame } from '../registry/load.ts';

export function addRuleFlags(command: Command): Command {
  const rule = (name: string, description: string): Option =>
    choice(`--${name}`, valuesOfRule(name) as (string | number)[], description);
  const options = [
    rule('game', `the game (default: ${FIRST_GAME})`),
    rule('draw', 'cards turned at a time (default: 1)'),
    rule('passes', 'passes through the stock (default: unlimited; Pyramid: 3)'),
    new Option('--take-back', 'let cards come down from the foundations'),
    new Option('--no-take-back', 'keep them there (default)'),
    rule('scoring', 'scoring, untimed (default: none; Spider: standard)'),
    new Option('--open-cards', 'show the hidden cards'),
    rule('suits', 'Spider: how many suits (default: 1)'),
    rule('clear', 'Pyramid: the cards that must go (default: pyramid)'),
  ];
  for (const option of options) command.addOption(option.helpGroup('Rules:'));
  return command;
}

/** It loads the game too. A flag or value that the game does not have is bad usage. */
export async function readRules(command: Command): Promise<Rules> {
  const flags = command.opts<Partial<Rules> & Record<string, unknown>>();
  const book = bookOf({ game: flags.game ?? FIRST_GAME });
  const given = command.options.filter(
    (option) => RULE_NAMES.includes(option.attributeName()) && option.attributeName() in flags,
  );
  for (const option of given) {
    const name = option.attributeName();
    const allowed: readonly unknown[] | undefined = book.choices[name];
    if (allowed === undefined) command.error(`error: ${book.name} has no rule ${option.long!}`);
    if (!allowed.includes(flags[name]))
      command.error(`error: in ${book.name}, ${option.long!} can be ${allowed.join(' or ')}`);
  }
  await loadGame(flags.game ?? FIRST_GAME);
  return rulesOf(
    Object.fromEntries(given.map((option) => [option.attributeName(), flags[option.attributeName()]])),
  );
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
