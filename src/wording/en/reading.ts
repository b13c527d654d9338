import type { Sentences } from '../../engine/words.ts';
import type { Doubt } from '../../formats/deal-problem.ts';
import { FIRST_GAME } from '../../games/books.ts';
import { gameName, type ReadingProblem } from '../problem.ts';
import { clipped, shortList } from '../text.ts';

const nameOf = (game: string): string => gameName({ game }, 'en');

const DOUBTS: Readonly<Record<Doubt, string>> = {
  'rows-or-columns':
    'The cards can be read row by row or column by column, which gives two different deals. Give each row or column a line, and begin the lines with "Row 1:", "Row 2:" and so on, or with "Column 1:", "Column 2:".',
  'stock-first-or-last':
    'The first cards can be the stock, or the first that are dealt to the table. If they are dealt first, write the whole deck on one line. If not, write "Stock:" before them, and give each row or column of the table a line.',
  'top-first-or-last':
    'The text says that the top card comes first, which can be the card in play or the one highest on the page. Write each column from its deepest card, with the card in play last, and leave that remark out.',
  'dealt-or-piled':
    'The cards seem to be listed pile by pile. List them as they are dealt: row by row, and the stock last. Or give each column a line, and the stock a line that begins with "Stock:".',
};

export const readingProblems: Sentences<ReadingProblem> = {
  'no-deal': () => 'There are no cards to read.',
  'several-deals': ({ count }) => `A second deal begins here. There are ${count}, and only one can be used.`,
  'half-a-card': ({ number, text }) =>
    `Card ${number}, "${clipped(text)}", is only half a card. It needs both a rank and a suit.`,
  'ambiguous-card': ({ number, text }) =>
    `Card ${number}, "${text}", can be the king of diamonds or the queen of clubs («kløver dame»), since the suits have both English and Norwegian letters. Write K♦ or Q♣.`,
  'ambiguous-order': ({ doubt = 'dealt-or-piled' }) => DOUBTS[doubt],
  'other-game': ({ game, orGame, shownRules, mayBeWrapped }) =>
    `This is written as a deal of ${gameName({ game, shownRules }, 'en')}${orGame ? ` or of ${nameOf(orGame)}` : ''}, and another game is chosen.` +
    (mayBeWrapped ? ' If it is only a deck in dealing order, write it on one line.' : ''),
  'game-under-way': ({ game }) =>
    `This is a game of ${nameOf(game)} that is under way. ` +
    (game === FIRST_GAME
      ? "Only a fresh deal can be read from a table. Solvitaire's JSON can hold a game under way."
      : `Only a fresh deal of ${nameOf(game)} can be read.`),
  'unread-json': ({ game }) =>
    `This is JSON for ${nameOf(game)}, and that game cannot be read from JSON. Write the fresh deal as a table or a deck line.`,
  'unknown-shape': ({ game, lengths }) =>
    `The cards are set out in groups of ${shortList(lengths.map(String))}, which is no fresh deal of ${nameOf(game)}. A game under way cannot be read from a table. If it is a deck in dealing order, write it on one line, with the same sign between all the cards.`,
  'misplaced-marks': ({ game }) =>
    `The marks for face-down cards do not fit a fresh deal of ${nameOf(game)}. Write each column from its deepest card, with only the last one face up.`,
  'list-number': ({ text, expected }) =>
    `The list is numbered, but it has "${clipped(text)}" where number ${expected} should be.`,
  'bad-json': ({ text }) =>
    text === '' ? 'The JSON ends too soon.' : `The JSON cannot be read from "${clipped(text)}" on.`,
  'no-such-format': ({ format, game }) => `The format "${format}" cannot hold a game of ${nameOf(game)}.`,
};
