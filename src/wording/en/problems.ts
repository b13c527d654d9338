import { ACE, isRed, KING, rankOf } from '../../cards/card.ts';
import { LAST_DEAL_NUMBER } from '../../cards/shuffle.ts';
import type { Sentences } from '../../engine/words.ts';
import { isUnderOtherRules } from '../../formats/deal-problem.ts';
import { type CommonProblem, doubledCards, gameName } from '../problem.ts';
import { clipped, shortList } from '../text.ts';
import { anyOfRank, cardName, counted, kindName } from './cards.ts';

const grouped = (number: number): string => number.toLocaleString('en');
const lineList = (lines: readonly number[]): string => shortList(lines.map((line) => `line ${line}`));

export function onLines(line: number, lastLine?: number): string {
  return lastLine === undefined ? `Line ${line}` : `Lines ${line}–${lastLine}`;
}

export const problems: Sentences<CommonProblem> = {
  'game-won': () => 'The game is already won.',
  'nothing-to-turn': () => 'There are no cards left to turn.',
  'no-passes-left': ({ passes }) =>
    `No passes left: you may only go through the stock ${passes === 1 ? 'once' : `${passes} times`}.`,
  'card-face-down': () => 'That card is face down. Move the cards on top of it first.',
  'card-in-stock': () => 'That card is still in the stock. It must be turned first.',
  'card-under-waste': () => 'Only the top card of the waste can be played.',
  'no-such-column': ({ columns }) => `There is no such column. They are numbered 1 to ${columns}.`,
  'card-covered': ({ card }) => `The ${cardName(card)} has cards on top of it. Move them first.`,
  'already-there': ({ card }) => `The ${cardName(card)} is already in place.`,
  'no-place': ({ card }) => {
    const needs = rankOf(card) === KING ? 'an empty column' : kindName(rankOf(card) + 1, !isRed(card));
    return `The ${cardName(card)} has nowhere to go yet. It needs ${needs}.`;
  },
  'needs-king': () => 'Only a king can go in an empty column.',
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
  'needs-unknown-card': () => 'It depends on a card that is not known.',
  'foreign-move': () => 'This game has no such move.',
  'stays-home': () => 'Cards that have gone up, or left the game, stay there.',
  'foreign-rule': ({ name }) => `That game has no "${name}".`,
  misshapen: ({ part }) => `This game cannot have such a "${part}".`,

  'illegal-move': ({ number, move }) => `Move ${number} (${move}) is not allowed.`,
  'not-a-move': ({ number, text }) =>
    `Move ${number}, "${clipped(text)}", is not a move. Moves look like d, 8H-3 or AS-f.`,
  'not-a-card': ({ number, text }) =>
    `Card ${number}, "${clipped(text)}", is not a card. Cards look like AS, 7H or TD.`,
  'not-a-deck': (problem) => {
    const { count, missing } = problem;
    if (isUnderOtherRules(problem))
      return `These are the cards of ${gameName(problem, 'en')}, and other rules are chosen.`;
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
  'stock-too-large': ({ count }) =>
    `The stock and the waste hold ${count} cards. They cannot hold more than 24.`,
  'not-a-position': ({ text }) => `"${clipped(text)}" is not a position.`,
  'column-count': ({ count, wanted = 7 }) =>
    `There are ${counted(count, 'column', 'columns')}, not ${wanted}.`,
  'too-many-face-down': ({ column, count, most = 6 }) =>
    `Column ${column} has ${counted(count, 'face-down card', 'face-down cards')}. It cannot have ${most === 0 ? 'any' : `more than ${most}`}.`,
  'column-too-long': ({ column, count, most }) =>
    `Column ${column} has ${count} cards. It cannot have more than ${most}.`,
  'top-face-down': ({ column }) => `The top card of column ${column} is face down.`,
  'broken-run': ({ column, card, host }) =>
    `The ${cardName(card)} cannot lie face up on the ${cardName(host)} in column ${column}.`,
  'unknown-in-run': ({ column }) => `The face-up cards of column ${column} must all be known.`,
  'set-in-column': ({ column }) =>
    `Column ${column} ends in a finished suit, which would have left the table.`,
  'gap-in-figure': ({ row, number }) =>
    `Card ${number} in row ${row} cannot be gone while another card lies on it.`,
  'no-such-pile': ({ pile }) => `This game has no ${pile === 'removed' ? 'removed cards' : pile}.`,
  'too-few-cells': ({ most }) =>
    `These rules have ${counted(most, 'cell', 'cells')}, with room for one card in each.`,
  'stock-size': ({ count, most, row }) =>
    `The stock has ${counted(count, 'card', 'cards')}. It holds ${most} at most${row ? `, in whole rows of ${row}` : ''}.`,
  'waste-empty': () => 'The waste needs its top card.',
  'broken-sets': () => 'Cards leave this game only as whole suits, from ace to king.',
  unpaired: ({ rank }) =>
    `Cards leave in pairs, but ${anyOfRank(rank)} or ${anyOfRank(KING - rank)} would be left over.`,
  'never-leaves': ({ card }) => `The ${cardName(card)} is missing, and it can never leave the table.`,
  'no-such-pass': ({ pass }) => `These rules have no pass ${pass} through the stock.`,
  'deal-too-large': ({ limit }) => `This is too long for one deal. The limit is ${grouped(limit)} bytes.`,
  'too-many-moves': ({ moves, characters }) =>
    `The list of moves is too long. The limit is ${grouped(moves)} moves and ${grouped(characters)} characters.`,
  'bad-deal-number': ({ text, last = LAST_DEAL_NUMBER }) =>
    `"${clipped(text)}" is not a deal number. Deals are numbered 1 to ${grouped(last)}.`,
  'deal-and-deck': () =>
    'It gives more than one of a deal number, a deck and a position. Only one can be played.',
  'needs-cards': ({ name }) => `"${name}" cannot be used without the cards that it is about.`,
  'repeated-setting': ({ name }) => `"${name}" is given more than once, with different values.`,
  'bad-setting': ({ name, text, allowed }) =>
    `"${name}" cannot be "${clipped(text)}". It can be: ${allowed.join(', ')}.`,
  'record-too-new': () => 'A saved game comes from a newer version. It has been left as it is.',
  'record-damaged': () => 'A saved game could not be read. It has been set aside.',
};
