// Reading a text when no game has been asked for.
import { fail, ok, type Result } from '../cards/result.ts';
import type { Rules } from '../engine/position.ts';
import type { NamedStart } from '../engine/stand-ins.ts';
import { GAME_IDS, rulesOf } from '../games/books.ts';
import { type AnyDealProblem, hasCode } from './deal-problem.ts';
import { decodeText } from './decode.ts';
import { rulesToTry } from './positions/any-game.ts';
import { sizesShownIn } from './positions/shown-sizes.ts';
import { DEAL_TOO_LARGE, LONGEST_DEAL_BYTES } from './limits.ts';
import { parseDeal } from './read-deal.ts';
import { type Asked, gameNamedIn, readerFor } from './reader.ts';
import { tidied } from './spelling/words.ts';
import { looksLikeDeal } from './title-lines.ts';

export interface GameReading extends NamedStart {
  readonly rules: Rules;
  readonly named?: readonly string[];
}

type Read = Result<GameReading, AnyDealProblem>;

/**
 * The games that a text's shape fits, of which there is at least one. A plain list of cards goes by its title, or else
 * by the rules asked for. Those rules give way where the text shows other cards, cells or passes.
 */
export function readingsOf(
  input: string | Uint8Array,
  { rules: usual, readers }: Asked,
): Result<GameReading[], AnyDealProblem> {
  if (input.length > LONGEST_DEAL_BYTES) return fail(DEAL_TOO_LARGE);
  const text = typeof input === 'string' ? input : decodeText(input);
  const lines = text.split(/[\r\n]+/u);
  const sizes = Object.entries(sizesShownIn(lines)) as ['cells' | 'passes', number | undefined][];

  function readAs(game: string, given = text): Read {
    const first = game === usual.game ? usual : rulesOf({ game });
    const { referee } = readerFor({ rules: first, readers });
    const all = rulesToTry(first, referee);
    const shown = all.filter((rules) =>
      sizes.every(([name, size]) => size === undefined || referee.outline(rules)[name] === size),
    );
    const problems: AnyDealProblem[] = [];
    for (const rules of shown.length > 0 ? shown : all) {
      const read = parseDeal(given, { rules, readers });
      if (read.ok) return ok({ ...read.value, rules });
      problems.push(read.error);
    }
    // Under the wrong rules, most of the cards are at fault.
    const faults = (problem: AnyDealProblem): number =>
      hasCode(problem, 'not-a-deck') ? problem.doubled.length : 0;
    return fail(problems.toSorted((one, other) => faults(one) - faults(other))[0]!);
  }

  const reads = new Map(GAME_IDS.map((game) => [game, readAs(game)]));
  const titled = gameNamedIn(tidied(text), readers);
  // A title may only mention a game that the cards do not fit.
  const chosen =
    titled !== undefined && (reads.get(titled)!.ok || !reads.get(usual.game)!.ok) ? titled : usual.game;
  const own = reads.get(chosen)!;
  // Only a game that the shape does not fit tells which ones it does.
  const shape = [own, ...reads.values()]
    .flatMap((read) => (read.ok ? [] : [read.error]))
    .find((problem) => hasCode(problem, 'other-game'));
  const sound = (games: readonly (string | undefined)[]): GameReading[] =>
    [...reads].flatMap(([game, read]) => (read.ok && games.includes(game) ? [read.value] : []));

  if (!own.ok && own.error.code !== 'other-game') {
    // A list of cards for one deck, when a game with two is chosen.
    const others = own.error.code === 'not-a-deck' && shape === undefined ? sound(GAME_IDS) : [];
    return others.length > 0 ? ok(others) : own;
  }
  if (own.ok && (shape === undefined || titled === chosen)) return ok([own.value]);
  const { game, orGame, mayBeWrapped } = shape!;
  const readings = sound([game, orGame, chosen]);
  const first = reads.get(game)!;
  if (readings.length === 0 && !first.ok) return first;
  const asList = mayBeWrapped && readAs(chosen, lines.filter((line) => looksLikeDeal(line)).join(' '));
  return ok(asList && asList.ok ? [...readings, asList.value] : readings);
}
