import { ACE, type Card, isRed, KING, rankOf } from '../../cards/card.ts';
import type { Doubt } from '../../formats/deal-problem.ts';
import { bookOf, type GameId } from '../../games/registry.ts';
import { doubledCards, type ProblemWords, putInWords } from '../problem.ts';
import { clipped, shortList } from '../text.ts';
import { cardName, counted, kindName, rankName } from './cards.ts';

const grouped = (number: number): string => number.toLocaleString('en');
const lineList = (lines: readonly number[]): string => shortList(lines.map((line) => `line ${line}`));

const nameOf = (game: GameId): string => bookOf({ game }).name;
const inSuits = (suits: number | undefined): string =>
  suits ? ` with ${counted(suits, 'suit', 'suits')}` : '';

const DOUBTS: Readonly<Record<Doubt, string>> = {
  'rows-or-columns':
    'The cards can be read row by row or column by column, which gives two different deals. Give each row or column a line, and begin the lines with "Row 1:", "Row 2:" and so on, or with "Column 1:", "Column 2:".',
  'stock-first-or-last':
    'The first cards can be the stock, or the first that are dealt to the table. If they are dealt first, write the whole deck on one line. If not, write "Stock:" before them, and give each row or column of the table a line.',
  'stock-by-deal-or-column':
    'The stock has ten lines of five cards, which can be one for each column, or the cards in the order they are dealt. Write it as five lines of ten, one for each deal.',
  'top-first-or-last':
    'The text says that the top card comes first, which can be the card in play or the one highest on the page. Write each column from its deepest card, with the card in play last, and leave that remark out.',
  'dealt-or-piled':
    'The cards seem to be listed pile by pile. List them as they are dealt: row by row, and the stock last. Or give each column a line, and the stock a line that begins with "Stock:".',
};

export function onLines(line: number, lastLine?: number): string {
  return lastLine === undefined ? `Line ${line}` : `Lines ${line}–${lastLine}`;
}

function partnerOf(card: Card): string {
  return `The ${cardName(card)} ${rankOf(card) === KING ? 'goes alone' : `needs any ${rankName(KING - rankOf(card))}`}.`;
}

export const problems: ProblemWords = {
  'game-won': () => 'The game is already won.',
  'nothing-to-turn': () => 'There are no cards left to turn.',
  'no-passes-left': ({ passes }) =>
    `No passes left: you may only go through the stock ${passes === 1 ? 'once' : `${passes} times`}.`,
  'card-face-down': () => 'That card is face down. Move the cards on top of it first.',
  'card-in-stock': () => 'That card is still in the stock. It must be turned first.',
  'card-under-waste': () => 'Only the top card of the waste can be played.',
  'take-back-off': () => 'Take-back is off in this game, so cards stay on the foundations.',
  'not-a-target': () => 'Cards cannot go there. Try a column or a foundation.',
  'no-such-column': ({ columns }) => `There is no such column. They are numbered 1 to ${columns}.`,
  'card-covered': ({ card }) => `The ${cardName(card)} has cards on top of it. Move them first.`,
  'already-there': ({ card }) => `The ${cardName(card)} is already in place.`,
  'needs-king': () => 'Only a king can go in an empty column.',
  'no-place': ({ card }) => {
    const needs = rankOf(card) === KING ? 'an empty column' : kindName(rankOf(card) + 1, !isRed(card));
    return `The ${cardName(card)} has nowhere to go yet. It needs ${needs}.`;
  },
  'wrong-rank': ({ host }) =>
    rankOf(host) === ACE
      ? 'Cards go down one at a time, and nothing is lower than an ace.'
      : `Cards go down one at a time. The ${cardName(host)} needs ${kindName(rankOf(host) - 1, !isRed(host))}.`,
  'wrong-colour': ({ host }) =>
    `The colours must take turns. The ${cardName(host)} needs ${kindName(rankOf(host) - 1, !isRed(host))}.`,
  'foundation-order': ({ next }) =>
    rankOf(next) === ACE
      ? `A foundation starts with an ace. The ${cardName(next)} must go up first.`
      : `A foundation goes up one card at a time. The ${cardName(next)} is next.`,
  'foreign-move': () => 'This game has no such move.',
  'stays-home': () => 'Cards that have gone up, or left the game, stay there.',
  'no-free-cell': () => 'All four cells are taken.',
  'cell-taken': () => 'A cell holds only one card.',
  'run-too-long': ({ cards, most }) =>
    `That is ${cards} cards, and the free cells and empty columns let you move only ${most}.`,
  'column-empty': () => 'Every column needs a card before you can deal a new row.',
  'only-columns': () => 'Cards can only go on a column. A finished suit leaves by itself.',
  'card-not-there': ({ card }) => `The ${cardName(card)} does not lie face up there.`,
  'ambiguous-source': ({ card }) =>
    `More than one ${cardName(card)} can move. Put its column first, as in 5:${card}-3.`,
  'not-one-suit': ({ card }) =>
    `The cards on the ${cardName(card)} are not one run in its suit, so they cannot move together.`,
  'not-one-lower': ({ host }) =>
    rankOf(host) === ACE
      ? 'Nothing is lower than an ace.'
      : `Cards go down one at a time. The ${cardName(host)} needs any ${rankName(rankOf(host) - 1)}.`,
  'needs-higher': ({ card }) =>
    `The ${cardName(card)} has nowhere to go yet. It needs ${rankOf(card) === KING ? '' : `any ${rankName(rankOf(card) + 1)}, or `}an empty column.`,
  'not-thirteen': ({ card }) => `A pair must add up to 13. ${partnerOf(card)}`,
  'choose-partner': ({ card }) => `Now choose its partner. ${partnerOf(card)}`,
  'foreign-rule': ({ name }) => `That game has no "${name}".`,
  misshapen: ({ part }) => `This game cannot have such a "${part}".`,

  'illegal-move': ({ number, move, cause }) =>
    `Move ${number} (${move}) is not allowed. ${putInWords(problems, cause)}`,
  'not-a-move': ({ number, text }) =>
    `Move ${number}, "${clipped(text)}", is not a move. Moves look like d, 8H-3 or AS-f.`,
  'not-a-card': ({ number, text }) =>
    `Card ${number}, "${clipped(text)}", is not a card. Cards look like AS, 7H or TD.`,
  'not-a-deck': (problem) => {
    const { count, missing } = problem;
    if ('suits' in problem)
      return `These are the cards of Spider${inSuits(problem.suits)}, and another number of suits is chosen.`;
    const doubled = doubledCards(problem, lineList);
    return [
      count === (problem.wanted ?? 52)
        ? problem.wanted
          ? 'These are not the cards of this game.'
          : 'A deck has each card once.'
        : `The deck has ${counted(count, 'card', 'cards')}, not ${problem.wanted ?? 52}.`,
      doubled.length > 0 ? ` More than once: ${shortList(doubled)}.` : '',
      missing.length > 0 && count > 0 ? ` Missing: ${shortList(missing)}.` : '',
    ].join('');
  },
  'not-a-position': ({ text }) => `"${clipped(text)}" is not a position.`,
  'column-count': ({ count }) => `There are ${counted(count, 'column', 'columns')}, not 7.`,
  'stock-too-large': ({ count }) =>
    `The stock and the waste hold ${count} cards. They cannot hold more than 24.`,
  'too-many-face-down': ({ column, count }) =>
    `Column ${column} has ${count} face-down cards. It cannot have more than 6.`,
  'top-face-down': ({ column }) => `The top card of column ${column} is face down.`,
  'broken-run': ({ column, card, host }) => `${card} cannot lie face up on ${host} in column ${column}.`,
  'no-such-pass': ({ pass }) => `These rules have no pass ${pass} through the stock.`,
  'no-deal': () => 'There are no cards to read.',
  'several-deals': ({ count }) => `A second deal begins here. There are ${count}, and only one can be used.`,
  'deal-too-large': ({ limit }) => `This is too long for one deal. The limit is ${grouped(limit)} bytes.`,
  'too-many-moves': ({ moves, characters }) =>
    `The list of moves is too long. The limit is ${grouped(moves)} moves and ${grouped(characters)} characters.`,
  'half-a-card': ({ number, text }) =>
    `Card ${number}, "${clipped(text)}", is only half a card. It needs both a rank and a suit.`,
  'ambiguous-card': ({ number, text }) =>
    `Card ${number}, "${text}", can be the king of diamonds or the queen of clubs («kløver dame»), since the suits have both English and Norwegian letters. Write K♦ or Q♣.`,
  'ambiguous-order': ({ doubt = 'dealt-or-piled' }) => DOUBTS[doubt],
  'other-game': ({ game, orGame, suits, mayBeWrapped }) =>
    `This is written as a deal of ${nameOf(game)}${inSuits(suits)}${orGame ? ` or of ${nameOf(orGame)}` : ''}, and another game is chosen.` +
    (mayBeWrapped ? ' If it is only a deck in dealing order, write it on one line.' : ''),
  'game-under-way': ({ game }) =>
    `This is a game of ${nameOf(game)} that is under way. ` +
    (game === 'klondike'
      ? "Only a fresh deal can be read from a table. Solvitaire's JSON can hold a game under way."
      : `Only a fresh deal of ${nameOf(game)} can be read.`),
  'unread-json': ({ game }) =>
    `This is JSON for ${nameOf(game)}, and only Klondike can be read from JSON. Write the fresh deal as a table or a deck line.`,
  'unknown-shape': ({ game, lengths }) =>
    `The cards are set out in groups of ${shortList(lengths.map(String))}, which is no fresh deal of ${nameOf(game)}. A game under way cannot be read from a table. If it is a deck in dealing order, write it on one line.`,
  'long-columns': ({ game, columns }) =>
    `The long columns are number ${shortList(columns.map(String))}. ${nameOf(game)} is dealt here with the first four long, so this table cannot be set up as it is written. ` +
    'Move the long columns to the front: the game is then the same.',
  'misplaced-marks': ({ game }) =>
    `The marks for face-down cards do not fit a fresh deal of ${nameOf(game)}. Write each column from its deepest card, with only the last one face up.`,
  'list-number': ({ text, expected }) =>
    `The list is numbered, but it has "${clipped(text)}" where number ${expected} should be.`,
  'digit-count': ({ count }) =>
    `There are ${count} digits, not 156. Each card takes three, such as 072 for 7D.`,
  'not-pysol': ({ card }) =>
    `${card} is out of place. PySol's layout has 24 cards after "Talon:", and columns of 1 to 7 cards with all but the last in < >.`,
  'bad-json': ({ text }) =>
    text === '' ? 'The JSON ends too soon.' : `The JSON cannot be read from "${clipped(text)}" on.`,
  'unknown-pile': ({ name }) =>
    `Klondike has no "${clipped(name)}". It has "tableau piles", "stock", "waste" and "foundations".`,
  'repeated-pile': ({ name }) => `"${clipped(name)}" is given more than once.`,
  'not-a-pile': ({ name }) =>
    `"${clipped(name)}" has the wrong shape. A pile is a list of cards, and "tableau piles" is a list of piles.`,
  'face-down-on-face-up': ({ column, card }) =>
    `${card} cannot lie face down on a face-up card in column ${column}. A suit in lower case means face down.`,
  'broken-foundation': ({ card, needs }) => `${card} cannot be on its foundation before ${needs}.`,
  'needs-fresh-deal': ({ format }) =>
    `The format "${format}" holds only a fresh deal, and this game is under way. Use "solvitaire" or "position".`,
  'needs-klondike': ({ format }) => `The format "${format}" is written only for Klondike.`,
  'needs-first-pass': ({ pass }) =>
    `The format "solvitaire" cannot say that this is pass ${pass} through the stock. Use "position".`,
  'bad-deal-number': ({ text }) =>
    `"${clipped(text)}" is not a deal number. Deals are numbered 1 to 999,999,999.`,
  'deal-and-deck': () =>
    'It gives more than one of a deal number, a deck and a position. Only one can be played.',
  'needs-cards': ({ name }) => `"${name}" cannot be used without the cards that it is about.`,
  'repeated-setting': ({ name }) => `"${name}" is given more than once, with different values.`,
  'bad-setting': ({ name, text, allowed }) =>
    `"${name}" cannot be "${clipped(text)}". It can be: ${allowed.join(', ')}.`,
  'record-too-new': () => 'A saved game comes from a newer version. It has been left as it is.',
  'record-damaged': () => 'A saved game could not be read. It has been set aside.',
};
