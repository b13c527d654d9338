import type { Card } from '../../../cards/card.ts';
import { fail, ok, type Result } from '../../../cards/result.ts';
import { makeDeck } from '../../../formats/deck.ts';
import type { Writer } from '../../../formats/reader.ts';
import type { DealFormat, WritingProblem } from '../codes.ts';
import type { KlondikePosition } from '../position.ts';
import { makeDigits } from './digits.ts';
import { freshDeck } from './fresh-deal.ts';
import { makeLayoutWord } from '../../../formats/layout-word.ts';
import { makePysol } from './pysol.ts';
import { makeSolvitaire } from './solvitaire.ts';

type Written = Result<string, WritingProblem>;

/** For a format that holds only a fresh deal. */
function ifFresh(format: DealFormat, position: KlondikePosition, write: (deck: Card[]) => string): Written {
  const deck = freshDeck(position);
  return deck === undefined ? fail({ code: 'needs-fresh-deal', format }) : ok(write(deck));
}

export const writers: Record<DealFormat, Writer<KlondikePosition>> = {
  deck: {
    help: 'the deck line: 52 cards in the order they are dealt',
    write: (position) => ifFresh('deck', position, makeDeck),
  },
  solvitaire: {
    help: "Solvitaire's JSON, which also holds a game under way",
    write(position): Written {
      const { pass, rules } = position;
      // Read back, it would have passes left that were spent.
      const losesPasses = pass > 1 && rules.passes !== 'unlimited';
      return losesPasses ? fail({ code: 'needs-first-pass', pass }) : ok(makeSolvitaire(position));
    },
  },
  digits: {
    help: "Klondike-Solver's 156 digits",
    write: (position) => ifFresh('digits', position, makeDigits),
  },
  pysol: {
    help: 'PySol\'s layout, with the stock after "Talon:"',
    write: (position) => ifFresh('pysol', position, () => makePysol(position)),
  },
  position: {
    help: 'one word, as in a link, for a game under way with its pass',
    write: (position) => ok(makeLayoutWord(position)),
  },
};
