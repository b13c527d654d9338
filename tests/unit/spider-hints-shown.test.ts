import { expect, it } from 'vitest';
import { rankOf, suitOf } from '../../src/cards/card.ts';
import { cardIn, runStart } from '../../src/games/spider/position.ts';
import { SUIT_COUNTS } from '../../src/games/spider/rules.ts';
import { describeHintsShown } from '../support/hints-shown.ts';
import { hiddenCards, numbered } from '../support/spider.ts';

const DEALS = [1, 2, 3];

const partsOf = (move) => /^(?<from>\d+):(?<moved>\w\w)-(?<to>\d+)$/u.exec(move).groups;
const sourceOf = (position, move) => position.columns[partsOf(move).from - 1];
const runOn = (position, move) => {
  const { faceUp } = position.columns[partsOf(move).to - 1];
  return faceUp.slice(runStart(faceUp)).map(cardIn);
};
const emptyCount = ({ columns }) => columns.filter(({ faceUp }) => faceUp.length === 0).length;
const misfits = ({ columns }) =>
  columns.flatMap(({ faceUp }) =>
    faceUp.slice(1).filter((card, below) => rankOf(faceUp[below]) !== rankOf(card) + 1),
  ).length;
const turns = ({ before, played }) => hiddenCards(played) < hiddenCards(before);
const joins = ({ before, played, move }) =>
  runOn(played, move)[0] === runOn(before, move)[0] &&
  runOn(played, move).length > runOn(before, move).length;

const CLAIMS = {
  'finishes-set': ({ before, played }) => played.finished.length === before.finished.length + 13,
  'towards-set': ({ played, later }, { card }) =>
    later.some((step) => suitOf(step.played.finished[played.finished.length] ?? '') === suitOf(card)),
  'turns-and-joins': (facts, { card }) =>
    turns(facts) && joins(facts) && suitOf(runOn(facts.played, facts.move)[0]) === suitOf(card),
  'leaves-one-hidden': (facts) => turns(facts) && sourceOf(facts.played, facts.move).faceDown.length === 1,
  'spends-column': (facts) => turns(facts) && emptyCount(facts.played) < emptyCount(facts.before),
  'joins-suit': (facts, { card, next }) =>
    joins(facts) && runOn(facts.played, facts.move).join() === `${next},${card}`,
  'lengthens-run': (facts, { card, next }) => {
    const run = runOn(facts.played, facts.move);
    return joins(facts) && run[0] === card && run.at(-1) === next;
  },
  'finds-own-suit': (facts, { card }) =>
    joins(facts) &&
    partsOf(facts.move).moved === card &&
    suitOf(sourceOf(facts.played, facts.move).faceUp.at(-1)) !== suitOf(card),
  'frees-twin': ({ before, played, move }, { card }) =>
    cardIn(sourceOf(played, move).faceUp.at(-1)) === card && runOn(before, move).at(-1) === card,
  'offers-host': ({ played, move }, { card }) =>
    cardIn(sourceOf(played, move).faceUp.at(-1)) === card && rankOf(card) > 1,
  'tidies-up': ({ before, played }) => misfits(played) < misfits(before),
  'fills-for-deal': ({ before, played, later }) =>
    emptyCount(played) < emptyCount(before) && later.at(-1).move === 'd',
  'readies-for-deal': ({ later }) => later.at(-1).move === 'd',
  'plans-turn': ({ before, later }, { moves }) =>
    later.findIndex(({ played }) => turns({ before, played })) === moves - 2,
  'plans-set': ({ before, later }, { card, moves }) =>
    later.findIndex(({ played }) => played.finished.length > before.finished.length) === moves - 2 &&
    suitOf(later[moves - 2].played.finished.at(-1)) === suitOf(card),
  'deal-row': ({ before, played }) => played.stock.length === before.stock.length - 10,
};

describeHintsShown(
  SUIT_COUNTS.flatMap((suits) => DEALS.map((number) => ({ first: numbered(number, suits) }))),
  CLAIMS,
  (shown) => {
    it('names no twin as if it were a card of the move itself', () => {
      const hosting = shown.filter(({ step }) => step.reason.code === 'makes-host');
      expect(hosting.length).toBeGreaterThan(0);
      for (const { step, before, move } of hosting) {
        expect(step.reason.next).not.toBe(partsOf(move).moved);
        expect(step.reason.card).not.toBe(runOn(before, move).at(-1));
      }
    });

    it('promises no card that a row covers before it is used', () => {
      const freeing = shown.filter(({ step }) => /^(frees-|offers-host)/u.test(step.reason.code));
      expect(freeing.length).toBeGreaterThan(0);
      for (const { played, move, later } of freeing) {
        const isChanged = (step) =>
          sourceOf(step.played, move).faceUp.length !== sourceOf(played, move).faceUp.length;
        const isAdvance = (step) =>
          turns({ before: played, played: step.played }) ||
          step.played.finished.length > played.finished.length;
        expect(later.find((step) => isChanged(step) || isAdvance(step))?.move).not.toBe('d');
      }
    });

    it.each(SUIT_COUNTS)('has no reason that carries more than a fifth of them in %i suits', (suits) => {
      const codes = shown
        .filter(({ start }) => start.rules.suits === suits)
        .map(({ step }) => step.reason.code);
      const isCommon = (code) => codes.filter((each) => each === code).length > codes.length / 5;
      expect([...new Set(codes)].filter(isCommon)).toEqual([]);
    });
  },
);
