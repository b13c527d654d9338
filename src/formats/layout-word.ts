// A layout as one word, for links: the foundations' top cards, the stock, the waste, each column and the pass, with
// full stops between. A hyphen ends a column's face-down cards. Each cell follows an underscore, and removed cards a tilde.
import { type Card, cardOf, isCard, suitOf, SUITS } from '../cards/card.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { foundationsUnder, type Known, type Sketch } from '../engine/layout.ts';
import { cardsProblem } from '../engine/outline.ts';
import type { LayoutProblem } from '../engine/position-problem.ts';
import { DEAL_TOO_LARGE, type DealTooLarge, LONGEST_DEAL_BYTES } from './limits.ts';

export const UNKNOWN_CARD = '??';

const CARD = String.raw`(?:[A-Z\d]{2}|\?\?)`;
const SHAPE = new RegExp(
  String.raw`^((?:${CARD}*\.){3}(?:(?:${CARD}+-)?${CARD}*\.)+)(\d{1,6})((?:_${CARD}?)*)(?:~(${CARD}+))?$`,
  'u',
);

const cardsIn = (text: string): Known[] =>
  (text.match(/../gu) ?? []).map((name) => (name === UNKNOWN_CARD ? null : (name as Card)));

export const spelt = (cards: readonly Known[]): string[] => cards.map((card) => card ?? UNKNOWN_CARD);

/** It checks the cards against `whole`, and leaves the piles to the game's outline. */
export function parseLayoutWord(
  text: string,
  whole: readonly Card[],
): Result<Sketch, LayoutProblem | DealTooLarge> {
  if (text.length > LONGEST_DEAL_BYTES) return fail(DEAL_TOO_LARGE);
  const doubled = text.toUpperCase().replaceAll(/\?\??/gu, UNKNOWN_CARD);
  const [, piles, pass, cells = '', removed] = SHAPE.exec(doubled) ?? [];
  const [home = '', stock = '', waste = '', ...columns] = piles?.split('.').slice(0, -1) ?? [];
  const tops = cardsIn(home);
  const hasOneTopPerSuit = tops.every(isCard) && new Set(tops.map((top) => suitOf(top))).size === tops.length;
  if (piles === undefined || !hasOneTopPerSuit) return fail({ code: 'not-a-position', text });
  const sketch = {
    columns: columns.map((column) => {
      const [faceUp = '', faceDown = ''] = column.split('-').toReversed();
      return { faceDown: cardsIn(faceDown), faceUp: cardsIn(faceUp) };
    }),
    foundations: foundationsUnder(tops),
    stock: cardsIn(stock),
    waste: cardsIn(waste),
    pass: Number(pass),
    ...(cells && { cells: cells.split('_').slice(1).map(cardsIn) }),
    ...(removed && { removed: cardsIn(removed) }),
  };
  const problem = cardsProblem(sketch, whole);
  return problem === undefined ? ok(sketch) : fail(problem);
}

export function makeLayoutWord(sketch: Sketch): string {
  const { columns, foundations, stock, waste, pass, cells = [], removed = [] } = sketch;
  const word = (cards: readonly Known[]): string => spelt(cards).join('');
  const tops = SUITS.filter((suit) => foundations[suit] > 0).map((suit) => cardOf(foundations[suit], suit));
  const piled = columns.map(
    ({ faceDown, faceUp }) => (faceDown.length > 0 ? `${word(faceDown)}-` : '') + word(faceUp),
  );
  const inCells = cells.map((cell) => `_${word(cell)}`).join('');
  const last = `${pass}${inCells.replace(/_+$/u, '')}${removed.length > 0 ? `~${word(removed)}` : ''}`;
  return [word(tops), word(stock), word(waste), ...piled, last].join('.');
}
