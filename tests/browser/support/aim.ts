import type { Page } from '@playwright/test';
import { type Card, suitOf } from '../../../src/cards/card.ts';
import { type CardMove, type Move, movedCard, targetOf } from '../../../src/engine/move.ts';
import type { Position } from '../../../src/engine/position.ts';
import { gameOf } from '../../../src/library/lookup.ts';
import type { Point, Rect } from '../../../src/web/table/geometry.ts';

/** Where an element on the table lies when at rest, so that a test need not wait for its flight. */
function restingRect(page: Page, selector: string): Promise<Rect> {
  return page.evaluate((wanted) => {
    const element = document.querySelector<HTMLElement>(wanted);
    if (element === null) throw new Error(`Nothing on the table matches ${wanted}`);
    const pile = element.closest('[data-pile]')!.getBoundingClientRect();
    const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height } = element;
    return { x: pile.x + offsetLeft, y: pile.y + offsetTop, width, height };
  }, selector);
}

/** A point on the index strip, which shows however the card is covered. */
const onStrip = ({ x, y, width }: Rect): Point => ({ x: x + width * 0.25, y: y + width * 0.15 });

export async function cardPoint(page: Page, card: Card): Promise<Point> {
  return onStrip(await restingRect(page, `[data-pile] [data-card="${card}"]`));
}

/** A point on a pile's top card, or on its slot if it is empty. */
export async function pilePoint(page: Page, pile: string): Promise<Point> {
  return onStrip(await restingRect(page, `[data-pile="${pile}"] .top`));
}

export function targetPile(move: CardMove): string {
  const target = targetOf(move);
  return target === 'f' ? `foundation-${suitOf(movedCard(move))}` : `column-${target}`;
}

/** Where a legal move of a card goes from and to, in any game. `card` is a selector, since a card may have twins. */
export function routeOf(position: Position, move: Move): { card: string; to: string } {
  const game = gameOf(position.rules);
  const { key, to } = game.locate(position, move);
  const { id, cards } = game.piles(position).find((pile) => pile.cards.some((lying) => lying.key === key))!;
  const fromTop = cards.length - cards.findIndex((lying) => lying.key === key);
  return { card: `[data-pile="${id}"] > :nth-last-child(${fromTop} of .card)`, to };
}

export async function pointOn(page: Page, selector: string): Promise<Point> {
  return onStrip(await restingRect(page, selector));
}
