import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Rules } from '../engine/position.ts';
import { allChoices } from '../engine/rule-book.ts';
import { bookOf, FIRST_GAME, GAME_IDS, RULE_NAMES, ruleEntries, rulesOf } from '../games/books.ts';
import { BOOKS } from '../games/index.ts';

/** The command has no clock. */
const FLAG_RULES = RULE_NAMES.filter((name) => name !== 'game' && name !== 'timed');

export function addRuleFlags(command: Command): Command {
  const game = choice('--game', GAME_IDS, `the game (default: ${FIRST_GAME})`);
  for (const option of [game, ...FLAG_RULES.flatMap((name) => flagsFor(name))])
    command.addOption(option.helpGroup('Rules:'));
  return command;
}

function flagsFor(rule: string): Option[] {
  const flag = rule.replaceAll(/[A-Z]/gu, (capital) => `-${capital.toLowerCase()}`);
  const books = BOOKS.filter(({ choices }) => rule in choices);
  const values = [...new Set(books.flatMap(({ choices }) => choices[rule]!))];
  const { name, help = name } = books[0]!.names.en.rules[rule]!;
  const defaults = books.map(({ game, names }) => {
    const value = new Map(ruleEntries(rulesOf({ game }))).get(rule)!;
    return `${names.en.game}: ${typeof value === 'boolean' ? (value ? 'on' : 'off') : value}`;
  });
  const text = `${help[0]!.toLowerCase()}${help.slice(1).replace(/\.$/u, '')} (default in ${defaults.join('; ')})`;
  const listed = values.filter((value) => typeof value !== 'boolean');
  return listed.length > 0
    ? [choice(`--${flag}`, listed, text)]
    : [new Option(`--${flag}`, text), new Option(`--no-${flag}`, `switch --${flag} off`)];
}

/** A flag or value that the game does not have is bad usage. */
export function readRules(command: Command): Rules {
  const flags = command.opts<Partial<Rules> & Record<string, unknown>>();
  const book = bookOf({ game: flags.game ?? FIRST_GAME });
  const given = command.options.filter(
    (option) => RULE_NAMES.includes(option.attributeName()) && option.attributeName() in flags,
  );
  for (const option of given) {
    const name = option.attributeName();
    const allowed: readonly unknown[] | undefined = allChoices(book)[name];
    if (allowed === undefined) command.error(`error: ${book.names.en.game} has no rule ${option.long!}`);
    if (!allowed.includes(flags[name]))
      command.error(`error: in ${book.names.en.game}, ${option.long!} can be ${allowed.join(' or ')}`);
  }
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
