import * as v from 'valibot';
import { fail, ok, type Result } from '../cards/result.ts';
import type { Rules } from '../engine/position.ts';
import { allChoices } from '../engine/rule-book.ts';
import { bookOf, GAME_IDS, rulesOf } from '../games/books.ts';

const rulesSchema = v.objectWithRest(
  // Without its game, a deal could be read as another.
  { game: v.string() },
  v.optional(v.union([v.string(), v.pipe(v.number(), v.finite()), v.boolean()])),
);

/**
 * Rules as a record or a survey holds them. A rule that is missing was added since, and takes its default, so a
 * default must never change. A game, rule or value that is not known here was added by a later release.
 */
export function parseStoredRules(stored: unknown): Result<Rules, 'too-new' | 'damaged'> {
  if (!v.is(rulesSchema, stored)) return fail('damaged');
  const { game } = stored;
  if (!GAME_IDS.includes(game)) return fail('too-new');
  const choices = allChoices(bookOf({ game }));
  const given = Object.entries(stored).filter(([, value]) => value !== undefined);
  const areKnown = given.every(
    ([name, value]) => Object.hasOwn(choices, name) && choices[name]!.includes(value!),
  );
  return areKnown ? ok({ ...rulesOf({ game }), ...Object.fromEntries(given) }) : fail('too-new');
}
