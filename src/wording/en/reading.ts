import type { Sentences } from '../../engine/words.ts';
import type { Doubt } from '../../formats/deal-problem.ts';
import { gameName, type ReadingProblem } from '../problem.ts';
import { clipped, shortList } from '../text.ts';

const nameOf = (game: string): string => gameName({ game }, 'en');

const BOARD =
  'Give each column a line that begins with "Column 1:", "Column 2:" and so on, with face-down cards in < >. Where the cards lie in rows, give each row a line, with -- for a card that has gone. Name the other piles, as in "Stock:", "Waste:" and "Foundations:".';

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
    `This is a game of ${nameOf(game)} that is under way, and its piles cannot be told apart. ${BOARD}`,
  'unknown-shape': ({ game, lengths }) =>
    `The cards are set out in groups of ${shortList(lengths.map(String))}, which is no fresh deal of ${nameOf(game)}. If it is a deck in dealing order, write it on one line, with the same sign between all the cards. If the game is under way: ${BOARD}`,
  'misplaced-marks': ({ game }) =>
    `The marks for face-down cards do not fit a fresh deal of ${nameOf(game)}. Write each column from its deepest card, with only the last one face up.`,
  'list-number': ({ text, expected }) =>
    `The list is numbered, but it has "${clipped(text)}" where number ${expected} should be.`,
  'bad-json': ({ text }) =>
    text === '' ? 'The JSON ends too soon.' : `The JSON cannot be read from "${clipped(text)}" on.`,
  'unknown-cards': () => 'Some of the cards are unknown, and this needs them all.',
  'unknown-at-home': () => 'The cards on the foundations must be known.',
  'unclosed-mark': () => 'A bracket is missing, so it is not clear which cards are face down.',
  'unread-pile': ({ text }) =>
    `It is not clear which pile "${clipped(text)}" is. Begin the line with a label such as "Stock:", "Waste:" or "Column 1:", and write only cards after it.`,
  'unknown-pile': ({ name, known }) =>
    `This game has no "${clipped(name)}".${known ? ` It has "${known.join('", "')}".` : ''}`,
  'repeated-pile': ({ name }) => `"${clipped(name)}" is given more than once.`,
  'not-a-pile': ({ name }) =>
    `"${clipped(name)}" has the wrong shape. A pile is a list of cards, and "tableau piles" is a list of piles.`,
  'face-down-on-face-up': ({ column, card }) =>
    `${card} cannot lie face down on a face-up card in column ${column}. Brackets, or a suit in lower case, mean face down.`,
  'hidden-on-face-up': ({ column }) =>
    `An unknown card cannot lie face down on a face-up card in column ${column}.`,
  'broken-foundation': ({ card, needs }) => `${card} cannot be on its foundation before ${needs}.`,
  'needs-fresh-deal': ({ format }) =>
    `The format "${format}" holds only a fresh deal, and these cards do not lie as it deals them. Use "solvitaire", "pysol" or "position".`,
  'needs-known-cards': ({ format }) =>
    `The format "${format}" cannot hold these unknown cards. Use "position".`,
  'needs-first-pass': ({ pass }) =>
    `The format "solvitaire" cannot say that this is pass ${pass} through the stock. Use "pysol" or "position".`,
  'no-such-format': ({ format, game }) => `The format "${format}" cannot hold a game of ${nameOf(game)}.`,
};
