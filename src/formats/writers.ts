// The formats that any game can be written in.
import { fail, ok, type Result } from '../cards/result.ts';
import type { Sketch } from '../engine/layout.ts';
import type { Outline } from '../engine/outline.ts';
import { deckThatDeals } from '../engine/stand-ins.ts';
import { makeLayoutWord, spelt } from './layout-word.ts';
import { makeBoard } from './positions/make-board.ts';
import { makeJson } from './positions/make-json.ts';
import { type Asked, type Reader, readerFor } from './reader.ts';
import type { DealFormat, NoSuchFormat, Writer, WritingProblem } from './writer.ts';

const WRITERS: Record<string, Writer> = {
  deck: {
    help: 'the deck line: the cards in the order they are dealt',
    write: (_sketch, _outline, deck) =>
      deck ? ok(spelt(deck).join(' ')) : fail({ code: 'needs-fresh-deal', format: 'deck' }),
  },
  solvitaire: {
    help: "Solvitaire's JSON, which also holds a game under way",
    write(sketch, outline, deck) {
      // Read back, it would have passes left that were spent.
      if (sketch.pass > 1 && outline.passes < Infinity)
        return fail({ code: 'needs-first-pass', pass: sketch.pass });
      return (
        unlessMisread('solvitaire', sketch, outline) ?? ok(makeJson(sketch, outline, deck !== undefined))
      );
    },
  },
  pysol: {
    help: 'a board with a pile on each line, as for fc-solve and PySolFC',
    write: (sketch, outline, deck) =>
      unlessMisread('pysol', sketch, outline) ?? ok(makeBoard(sketch, outline, deck !== undefined)),
  },
  position: {
    help: 'one word, as in a link, for a game under way with its pass',
    write: (sketch) => ok(makeLayoutWord(sketch)),
  },
};

/** An unknown card is read as face down wherever it could be. */
function unlessMisread(
  format: DealFormat,
  { columns }: Sketch,
  { tableau }: Outline,
): Result<never, WritingProblem> | undefined {
  const isMisread = columns.some(
    ({ faceUp }, at) => faceUp[0] === null && faceUp.length > 1 && tableau[at]!.mostFaceDown > 0,
  );
  return isMisread ? fail({ code: 'needs-known-cards', format }) : undefined;
}

/** By format: those of every game, and those that any of these has of its own. */
export function writersOf(readers: readonly Reader[]): Record<string, Writer> {
  return {
    ...WRITERS,
    ...Object.fromEntries(readers.flatMap(({ writers = {} }) => Object.entries(writers))),
  };
}

export function writeSketch(
  sketch: Sketch,
  format: string,
  asked: Asked,
): Result<string, WritingProblem | NoSuchFormat> {
  const reader = readerFor(asked);
  const { referee, game } = reader;
  const deck = deckThatDeals(referee, sketch, asked.rules);
  return (
    writersOf([reader])[format]?.write(sketch, referee.outline(asked.rules), deck) ??
    fail({ code: 'no-such-format', format, game })
  );
}
