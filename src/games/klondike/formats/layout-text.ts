// A layout as one word, for links: the foundations' top cards, the stock, the waste, each column and the pass,
// with full stops between. A hyphen ends a column's face-down cards.
import { type Card, cardOf, isCard, rankOf, suitOf, SUITS } from '../../../cards/card.ts';
import { fail, ok, type Result } from '../../../cards/result.ts';
import { DEAL_TOO_LARGE, type DealTooLarge, LONGEST_DEAL_BYTES } from '../../../formats/limits.ts';
import type { LayoutProblem } from '../codes.ts';
import { type KlondikeLayout, layoutProblem } from '../layout.ts';
import type { KlondikeRules } from '../rules.ts';

const SHAPE = /^(?:(?:\w\w)*\.){3}(?:(?:(?:\w\w)+-)?(?:\w\w)*\.)+\d{1,6}$/u;

const cardsIn = (text: string): Card[] => (text.match(/\w\w/gu) ?? []) as Card[];

export function parseLayoutText(
  text: string,
  rules: KlondikeRules,
): Result<KlondikeLayout, LayoutProblem | DealTooLarge> {
  if (text.length > LONGEST_DEAL_BYTES) return fail(DEAL_TOO_LARGE);
  const [home = '', stock = '', waste = '', ...rest] = text.toUpperCase().split('.');
  const tops = cardsIn(home);
  const hasOneTopPerSuit = tops.every(isCard) && new Set(tops.map((top) => suitOf(top))).size === tops.length;
  if (!SHAPE.test(text) || !hasOneTopPerSuit) return fail({ code: 'not-a-position', text });
  const foundations = { C: 0, D: 0, H: 0, S: 0 };
  for (const top of tops) foundations[suitOf(top)] = rankOf(top);
  const columns = rest.slice(0, -1).map((column) => {
    const [faceUp = '', faceDown = ''] = column.split('-').toReversed();
    return { faceDown: cardsIn(faceDown), faceUp: cardsIn(faceUp) };
  });
  const layout = {
    columns,
    foundations,
    stock: cardsIn(stock),
    waste: cardsIn(waste),
    pass: Number(rest.at(-1)),
  };
  const problem = layoutProblem(layout, rules);
  return problem === undefined ? ok(layout) : fail(problem);
}

export function makeLayoutText({ columns, foundations, stock, waste, pass }: KlondikeLayout): string {
  const tops = SUITS.filter((suit) => foundations[suit] > 0).map((suit) => cardOf(foundations[suit], suit));
  const spelt = columns.map(({ faceDown, faceUp }) => [
    ...faceDown,
    faceDown.length > 0 ? '-' : '',
    ...faceUp,
  ]);
  return [...[tops, stock, waste, ...spelt].map((pile) => pile.join('')), pass].join('.');
}
