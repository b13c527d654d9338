// A position can be written in one way for every game, so a text that is not the asked game's is tried as the others'.
import { fail } from '../../cards/result.ts';
import type { Outline } from '../../engine/outline.ts';
import type { Rules } from '../../engine/position.ts';
import type { Referee } from '../../engine/referee.ts';
import { bookOf, ruleEntries, rulesOf, wholeDeckOf } from '../../games/books.ts';
import { type DealProblem, hasCode, type Lines, type ShownRules } from '../deal-problem.ts';
import { type Asked, readerFor, type Reading } from '../reader.ts';

export interface PositionText {
  /** Whether it has the piles of such a game, whatever its cards are. */
  hasPilesOf(outline: Outline): boolean;
  read(referee: Referee, rules: Rules): Reading;
}

export interface About {
  readonly span: Lines;
  /** The one game that the words around the cards name. */
  readonly namedGame?: string;
  /** The text may be no position at all, so its piles alone do not tell its game. */
  readonly mayBeNone?: boolean;
}

export function readPosition(
  text: PositionText,
  asked: Asked,
  { span, namedGame, mayBeNone }: About,
): Reading {
  const { game } = asked.rules;
  const own = text.read(readerFor(asked).referee, asked.rules);
  if (own.ok && (namedGame ?? game) === game) return own;

  const fitting = asked.readers.filter((reader) =>
    text.hasPilesOf(reader.referee.outline(rulesOf({ game: reader.game }))),
  );
  const sound = fitting.flatMap(
    ({ game: each, referee }) =>
      rulesToTry(rulesOf({ game: each }), referee).find((rules) => text.read(referee, rules).ok) ?? [],
  );
  const named = sound.find((rules) => rules.game === namedGame);
  const likely = named ?? sound.find((rules) => rules.game === game) ?? sound[0];
  if (likely !== undefined && likely.game !== game) {
    const shownRules = rulesOfCards(likely, asked);
    const orGame = named ? undefined : sound[1]?.game;
    return fail<DealProblem>({
      code: 'other-game',
      game: likely.game,
      ...(orGame && { orGame }),
      ...(shownRules && { shownRules }),
      ...span,
    });
  }
  if (own.ok) return own;
  if (!mayBeNone && fitting.length > 0 && !fitting.includes(readerFor(asked))) {
    const reader = fitting.find((each) => each.game === namedGame) ?? fitting[0]!;
    return fail<DealProblem>({ code: 'other-game', game: reader.game, ...span });
  }
  const isForOtherRules = likely !== undefined && hasCode(own.error, 'not-a-deck');
  return fail({
    ...own.error,
    ...(isForOtherRules && { game, shownRules: rulesOfCards(likely, asked) }),
    ...(own.error.line === undefined && span),
  });
}

/** These rules, and then with one changed wherever that gives other cards or piles. A rule's default comes first. */
export function rulesToTry(rules: Rules, referee: Referee): Rules[] {
  const shapeOf = (each: Rules): string => JSON.stringify(referee.outline(each));
  const defaults = new Map(ruleEntries(rulesOf({ game: rules.game })));
  const changed = Object.entries(bookOf(rules).choices).flatMap(([name, values]) =>
    [...new Set([defaults.get(name), ...values])].map((value) => ({ ...rules, [name]: value })),
  );
  return [rules, ...changed.filter((each) => shapeOf(each) !== shapeOf(rules))];
}

function rulesOfCards(rules: Rules, { readers }: Asked): ShownRules | undefined {
  return readerFor({ rules, readers }).rulesShownBy?.(wholeDeckOf(rules));
}
