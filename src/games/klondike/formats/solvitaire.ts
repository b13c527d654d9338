// Solvitaire's JSON. Every pile runs from its bottom, and a suit in lower case marks a face-down card.
import { type Card, cardOf, suitOf, SUITS } from '../../../cards/card.ts';
import { fail, ok, type Result } from '../../../cards/result.ts';
import type { Start } from '../../../engine/start.ts';
import type { JsonField } from '../../../formats/json-piles.ts';
import type { TextLine } from '../../../formats/spelling/words.ts';
import { spanOf, wholeDeck } from '../../../formats/whole-deck.ts';
import type { TextProblem } from '../codes.ts';
import type { Layout } from '../../../engine/layout.ts';
import { layoutProblem } from '../../../engine/outline.ts';
import { outline } from '../layout.ts';
import type { KlondikeRules } from '../rules.ts';
import { deckThatDeals, freshDeck, startOf } from './fresh-deal.ts';
import { type PileCard, type Piles, readPiles } from './solvitaire-piles.ts';

const cardsIn = (pile: readonly PileCard[]): Card[] => pile.map(({ card }) => card);

export function parseSolvitaire(
  fields: readonly JsonField[],
  lines: readonly TextLine[],
  rules: KlondikeRules,
): Result<Start, TextProblem> {
  const read = readPiles(fields);
  if (!read.ok) return read;
  const piles = read.value;
  const whole = wholeDeck([...piles.values()].flat(2));
  if (!whole.ok) return fail({ ...whole.error, line: whole.error.line ?? lines[0]!.line });

  const layout = layoutOf(piles, rules);
  if (layout.ok) return ok(startOf(layout.value));
  // Deals are often written all in one case, and their shape alone shows which cards are face down.
  const stock = cardsIn(piles.get('stock')?.flat() ?? []).toReversed();
  const deck = deckThatDeals(piles.get('tableaupiles')?.map(cardsIn) ?? [], stock);
  if (deck !== undefined) return ok({ kind: 'deck', deck });
  return fail(layout.error.line === undefined ? { ...layout.error, ...spanOf(lines) } : layout.error);
}

function layoutOf(piles: Piles, rules: KlondikeRules): Result<Layout, TextProblem> {
  const foundations = { C: 0, D: 0, H: 0, S: 0 };
  for (const { card, line } of piles.get('foundations')?.flat() ?? []) {
    const needs = cardOf(++foundations[suitOf(card)], suitOf(card));
    if (card !== needs) return fail({ code: 'broken-foundation', card, needs, line });
  }
  const tableau = piles.get('tableaupiles') ?? [];
  for (const [index, pile] of tableau.entries()) {
    const stray = pile.find(({ isFaceDown }, at) => isFaceDown && at > 0 && !pile[at - 1]!.isFaceDown);
    if (stray)
      return fail({ code: 'face-down-on-face-up', column: index + 1, card: stray.card, line: stray.line });
  }
  const layout = {
    columns: tableau.map((pile) => ({
      faceDown: cardsIn(pile.filter(({ isFaceDown }) => isFaceDown)),
      faceUp: cardsIn(pile.filter(({ isFaceDown }) => !isFaceDown)),
    })),
    foundations,
    stock: cardsIn(piles.get('stock')?.flat() ?? []).toReversed(),
    waste: cardsIn(piles.get('waste')?.flat() ?? []),
    pass: 1,
  };
  const problem = layoutProblem(layout, outline(rules));
  if (problem === undefined) return ok(layout);
  const column = 'column' in problem ? tableau[problem.column - 1]! : [];
  const blamed = column.find(({ card }) => 'card' in problem && card === problem.card) ?? column.at(-1);
  return fail({ ...problem, line: blamed?.line });
}

export function makeSolvitaire(layout: Layout): string {
  const { columns, stock, waste, foundations } = layout;
  const faceUp = (card: Card): string => card.replace('T', '10');
  const faceDown = (card: Card): string => faceUp(card).replace(/.$/u, suitOf(card).toLowerCase());
  const home = SUITS.flatMap((suit) =>
    Array.from({ length: foundations[suit] }, (_, at) => cardOf(at + 1, suit)),
  );
  const json = JSON.stringify({
    'tableau piles': columns.map((column) => [
      ...column.faceDown.map(faceDown),
      ...column.faceUp.map(faceUp),
    ]),
    stock: stock.toReversed().map(faceUp),
    ...(freshDeck(layout) ? {} : { waste: waste.map(faceUp), foundations: home.map(faceUp) }),
  });
  return json.replaceAll(/[,:]/gu, '$& ');
}
