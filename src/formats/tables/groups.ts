// Piles that are not set apart by line breaks: "TC / 6S AC / …", nested lists, or a card to a line with blank lines between.
import type { PlacedCard, Row } from './grid.ts';
import { hasLowerCaseSuit } from './marks.ts';

type StartsGroup = (card: PlacedCard, before: PlacedCard) => boolean;

const followsBlankLine: StartsGroup = (card, before) => card.line > before.line + 1;
const BY_LAYOUT: readonly StartsGroup[] = [
  followsBlankLine,
  ({ gap }) => gap.includes('  '),
  // The cards of a pile may be run together.
  ({ gap }) => gap !== '',
  // A face-up card ends its column.
  (_, before) => !before.isMarked,
  (_, before) => !hasLowerCaseSuit(before),
];

function signsBetween(cards: readonly PlacedCard[]): string[] {
  const gaps = cards.map(({ gap }) => gap).join('');
  return [...new Set(gaps.replaceAll(/[ \n]/gu, ''))];
}

/** The cards as parted by each sign that stands between some of them. */
export function groupsBySign(cards: readonly PlacedCard[]): Row[][] {
  return signsBetween(cards).map((sign) => grouped(cards, ({ gap }) => gap.includes(sign)));
}

/** The same where a line's end parts piles too, and where the sign joins the cards of a pile instead. */
export function groupsBySignAndLayout(cards: readonly PlacedCard[]): Row[][] {
  return signsBetween(cards).flatMap((sign) => [
    grouped(cards, ({ gap }) => gap.includes(sign) || gap.includes('\n')),
    grouped(cards, ({ gap }) => !gap.includes(sign)),
  ]);
}

/** The cards as parted by blank lines, by spaces and by face-up cards. */
export function groupsByLayout(cards: readonly PlacedCard[]): Row[][] {
  return BY_LAYOUT.map((startsGroup) => grouped(cards, startsGroup));
}

export function paragraphsOf(cards: readonly PlacedCard[]): Row[] {
  return grouped(cards, followsBlankLine);
}

function grouped(cards: readonly PlacedCard[], startsGroup: StartsGroup): Row[] {
  const groups: PlacedCard[][] = [];
  for (const [at, card] of cards.entries()) {
    if (at === 0 || startsGroup(card, cards[at - 1]!)) groups.push([]);
    groups.at(-1)!.push(card);
  }
  return groups.map((group) => ({ cards: group, isGroup: true }));
}
