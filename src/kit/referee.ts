import { ORDERED_DECK, rankOf, suitOf } from '../cards/card.ts';
import { checkDeck } from '../cards/deck.ts';
import { fail, ok } from '../cards/result.ts';
import { numberedDeck } from '../cards/shuffle.ts';
import type { PositionProblem } from '../engine/position-problem.ts';
import type { Rules } from '../engine/position.ts';
import type { Referee } from '../engine/referee.ts';
import type { Coded } from '../engine/words.ts';
import type { KitRefusal } from './codes.ts';
import { outlineOf, setUp } from './layout.ts';
import { type Patience, pileCount } from './patience.ts';
import { piles } from './piles.ts';
import { deal, isCovered, isWon, legalMoves, playLegal, whyIllegal } from './play.ts';
import { type KitPosition, type KitView, sizeOf, viewOf } from './position.ts';

export type KitReferee<Own extends Rules = Rules, Refusal extends Coded = Coded> = Referee<
  KitPosition<Own>,
  KitView<Own>,
  Refusal | KitRefusal
>;

export function refereeOf<Own extends Rules, Refusal extends Coded>(
  patience: Patience<Refusal>,
): KitReferee<Own, Refusal> {
  const draw = patience.home.kind === 'foundations' ? '' : 'd|';
  const outline = outlineOf(patience);
  return {
    notation: new RegExp(`^(?:${draw}\\w\\w-(?:f|\\d+))$`, 'u'),
    numberedDeck,
    deal: (deck, rules) => deal(patience, deck, rules),
    outline: () => outline,
    setUp,
    legalMoves: (position) => legalMoves(patience, position),
    play(position, move) {
      const broken = whyIllegal(patience, position, move);
      return broken === undefined ? ok(playLegal(patience, position, move)) : fail(broken);
    },
    isWon: (position) => isWon(patience, position),
    whyImpossible: (position) => whyImpossible(patience, position),
    viewOf,
    piles: (position) => piles(patience, position),
  };
}

function whyImpossible(patience: Patience, position: KitPosition): PositionProblem | undefined {
  const { tableau, stock, home, run } = position;
  const deck = checkDeck([
    ...tableau.flatMap(({ faceDown, faceUp }) => [...faceDown, ...faceUp]),
    ...stock,
    ...home,
  ]);
  if (!deck.ok) return deck.error;
  const soundParts = {
    tableau: isSoundTableau(patience, position),
    stock: isSoundStock(patience, position),
    home: isSoundHome(patience, position),
    run: Number.isInteger(run) && run >= 0,
  };
  const part = Object.entries(soundParts).find(([, isSound]) => !isSound)?.[0];
  return part === undefined ? undefined : { code: 'misshapen', part };
}

function isSoundTableau(patience: Patience, position: KitPosition): boolean {
  const dealt = deal(patience, ORDERED_DECK, position.rules).tableau;
  const canGrow = patience.building !== undefined || patience.home.kind === 'discard';
  return (
    position.tableau.length === dealt.length &&
    position.tableau.every((pile, at) => {
      const first = dealt[at]!;
      if (isCovered(patience, position, at))
        return sizeOf(pile) === 1 && pile.faceUp.length === first.faceUp.length;
      const isTopHidden = pile.faceDown.length > 0 && pile.faceUp.length === 0;
      return (
        !isTopHidden &&
        pile.faceDown.length <= first.faceDown.length &&
        (canGrow || sizeOf(pile) <= sizeOf(first))
      );
    })
  );
}

function isSoundStock(patience: Patience, { stock }: KitPosition): boolean {
  const fitsRows = patience.home.kind !== 'discard' || stock.length % pileCount(patience) === 0;
  return fitsRows && stock.length <= ORDERED_DECK.length - patience.dealing.length;
}

function isSoundHome({ home: rule }: Patience, { home }: KitPosition): boolean {
  if (rule.kind === 'waste') return home.length > 0;
  if (rule.kind === 'discard')
    return home.every((card) => ORDERED_DECK.some((other) => rule.allows(card, other)));
  return home.every((card) => rankOf(card) <= home.filter((other) => suitOf(other) === suitOf(card)).length);
}
