import { describe, expect, it } from 'vitest';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { deal } from '../../src/games/klondike/position.ts';
import { type KlondikeRules, passLimit } from '../../src/games/klondike/rules.ts';
import { deckOfRow, readRows, rulesOfRow } from '../support/data.ts';
import { RULE_SETS } from '../support/positions.ts';
import { verdictOf } from '../support/solving.ts';

const STATES = 20_000_000;

describe('verdicts from other solvers', () => {
  it.each(readRows('hard-cases'))('draw $draw is $verdict: $why', (row) => {
    expect(verdictOf(deal(deckOfRow(row), rulesOfRow(row)), STATES)).toBe(row.verdict);
  });

  it('agrees under limited passes and without take-back', () => {
    const rows = readRows('variants');
    const ours = rows.map((row) => ({
      ...row,
      verdict: verdictOf(deal(deckOfRow(row), rulesOfRow(row)), STATES),
    }));
    expect(ours).toEqual(rows);
  });
});

/** Draw 1 can play the cards in any order that draw 3 can, in no more passes. */
function isLooser(one: KlondikeRules, other: KlondikeRules): boolean {
  return one.draw <= other.draw && passLimit(one) >= passLimit(other) && (one.takeBack || !other.takeBack);
}

it('never loses a numbered deal that stricter rules win', () => {
  let dealsThatRulesDecide = 0;
  for (let number = 1; number <= 50; number++) {
    const verdicts = RULE_SETS.map((rules) => verdictOf(deal(numberedDeck(number), rules), 3000));
    const won = RULE_SETS.filter((_, index) => verdicts[index] === 'winnable');
    const lost = RULE_SETS.filter((_, index) => verdicts[index] === 'unwinnable');
    const lostThoughLooser = lost.filter((rules) => won.some((stricter) => isLooser(rules, stricter)));
    expect(lostThoughLooser, `deal ${number}`).toEqual([]);
    if (won.length > 0 && lost.length > 0) dealsThatRulesDecide++;
  }
  expect(dealsThatRulesDecide).toBeGreaterThan(30);
});
