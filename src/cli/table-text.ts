import { type Card, type Suit, suitOf } from '../cards/card.ts';
import type { Pile, PileCard } from '../games/game.ts';
import { gameOf, type Position } from '../games/registry.ts';
import { counted } from '../wording/en/cards.ts';

const SUIT_SYMBOLS: Record<Suit, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };
const CELL_WIDTH = 6;
const RED_CARD = /\w+[♦♥]/gu;

/** The table as lines of text for people. A face-down card is `[··]`, or `[8♥]` with open cards. */
export function tableText(position: Position, { colour }: { colour: boolean }): string[] {
  const piles = gameOf(position.rules).piles(position);
  const foundations = piles.filter((pile) => pile.kind === 'foundation');
  const tops = foundations.map(({ cards, suit }) => {
    const top = cards.at(-1);
    return top ? face(top.card) : `-${SUIT_SYMBOLS[suit]}`;
  });
  const lines = [
    ...piles.filter((pile) => pile.kind === 'stock').flatMap((stock) => stockLines(stock)),
    ...piles.filter((pile) => pile.kind === 'waste').map((waste) => wasteLine(waste)),
    labelled('Foundations', tops.join('  ')),
    '',
    ...columnLines(piles.filter((pile) => pile.kind === 'column')),
  ];
  // Painted last, since escape codes would upset the padding.
  return colour ? lines.map((line) => line.replaceAll(RED_CARD, '\u001B[31m$&\u001B[39m')) : lines;
}

export function labelled(label: string, text: string | number): string {
  return `${label.padEnd(13)}${text}`;
}

function face(card: Card): string {
  return `${card[0] === 'T' ? '10' : card[0]!}${SUIT_SYMBOLS[suitOf(card)]}`;
}

function faces(cards: readonly PileCard[]): string {
  return cards.map(({ card }) => face(card)).join(' ');
}

function stockLines({ cards, passesLeft }: Extract<Pile, { kind: 'stock' }>): string[] {
  const size = cards.length === 0 ? 'empty' : counted(cards.length, 'card', 'cards');
  const passes = passesLeft === 0 ? 'last pass' : counted(passesLeft, 'more pass', 'more passes');
  const summary = labelled('Stock', passesLeft === Infinity ? size : `${size}, ${passes}`);
  return cards.some(({ known }) => known) ? [summary, labelled('', faces(cards.toReversed()))] : [summary];
}

function wasteLine({ cards, fanned }: Extract<Pile, { kind: 'waste' }>): string {
  const beneath = cards.length > fanned ? `(${cards.length - fanned} more) ` : '';
  return labelled('Waste', cards.length === 0 ? 'empty' : beneath + faces(cards.slice(-fanned)));
}

function columnLines(columns: readonly Extract<Pile, { kind: 'column' }>[]): string[] {
  const depth = Math.max(...columns.map(({ cards }) => cards.length));
  if (depth === 0) return [];
  const rows = Array.from({ length: depth }, (_, row) => columns.map(({ cards }) => cell(cards[row])));
  return [columns.map(({ number }) => `${number} `), ...rows].map((cells) =>
    cells
      .map((text) => text.padStart(CELL_WIDTH))
      .join('')
      .trimEnd(),
  );
}

function cell(placed: PileCard | undefined): string {
  if (placed === undefined) return '';
  if (placed.faceUp) return `${face(placed.card)} `;
  return `[${placed.known ? face(placed.card) : '··'}]`;
}
