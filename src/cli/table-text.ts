import { type Card, type Suit, suitOf } from '../cards/card.ts';
import type { Pile, PileCard } from '../engine/pile.ts';
import type { Position } from '../engine/position.ts';
import type { Referee } from '../engine/referee.ts';
import type { Language } from '../engine/words.ts';
import { type TerminalWords, terminalWordsIn } from '../wording/terminal.ts';

type PileOf<Kind> = Extract<Pile, { kind: Kind }>;

const SUIT_SYMBOLS: Record<Suit, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };
const CELL_WIDTH = 6;
const RED_CARD = /\w+[♦♥]/gu;

/** The table as lines of text for people. A face-down card is `[··]`, or `[8♥]` with open cards. */
export function tableText(
  referee: Referee,
  position: Position,
  { colour, language = 'en' }: { colour: boolean; language?: Language },
): string[] {
  const words = terminalWordsIn(language);
  const piles = referee.piles(position);
  const of = <Kind extends Pile['kind']>(kind: Kind): PileOf<Kind>[] =>
    piles.filter((pile): pile is PileOf<Kind> => pile.kind === kind);
  const row = (label: string, texts: string[]): string[] =>
    texts.length > 0 ? [labelled(label, texts.join('  '))] : [];
  const lines = [
    ...of('stock').flatMap((stock) => stockLines(stock, words)),
    ...row(
      words.hand,
      of('hand').map(({ cards }) => faces(cards) || '-'),
    ),
    ...of('waste').map((waste) => wasteLine(waste, words)),
    ...row(
      words.cells,
      of('cell').map(({ cards }) => faces(cards) || '-'),
    ),
    ...row(
      words.foundations,
      of('foundation').map(({ cards, suit }) => faces(cards.slice(-1)) || `-${SUIT_SYMBOLS[suit]}`),
    ),
    ...row(
      words.removed,
      of('discard').map(({ cards }) => words.cards(cards.length)),
    ),
    '',
    ...columnLines(of('column')),
    ...figureLines(of('spot')),
  ];
  // Painted last, since escape codes would upset the padding.
  return colour ? lines.map((line) => line.replaceAll(RED_CARD, '\u001B[31m$&\u001B[39m')) : lines;
}

function figureLines(spots: readonly PileOf<'spot'>[]): string[] {
  return Array.from({ length: spots.at(-1)?.row ?? 0 }, (_, above) =>
    spots
      .filter(({ row }) => row === above + 1)
      .reduce(
        (line, { lane, cards }) => line.padEnd(lane * CELL_WIDTH) + cell(cards[0]).padStart(CELL_WIDTH),
        '',
      )
      .trimEnd(),
  );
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

function stockLines(
  { cards, passesLeft = Infinity, hasOnePass }: PileOf<'stock'>,
  words: TerminalWords,
): string[] {
  const size = cards.length === 0 ? words.empty : words.cards(cards.length);
  const summary = labelled(
    words.stock,
    passesLeft === Infinity || hasOnePass ? size : `${size}, ${words.passesLeft(passesLeft)}`,
  );
  return cards.some(({ known }) => known) ? [summary, labelled('', faces(cards.toReversed()))] : [summary];
}

function wasteLine({ cards, fanned }: PileOf<'waste'>, words: TerminalWords): string {
  const beneath = cards.length > fanned ? `(${words.beneath(cards.length - fanned)}) ` : '';
  return labelled(words.waste, cards.length === 0 ? words.empty : beneath + faces(cards.slice(-fanned)));
}

function columnLines(columns: readonly PileOf<'column'>[]): string[] {
  const depth = Math.max(0, ...columns.map(({ cards }) => cards.length));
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
