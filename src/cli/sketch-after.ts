import type { Game } from '../engine/game.ts';
import type { Sketch } from '../engine/layout.ts';
import { knownOfStart, sketchAt, withKnown } from '../engine/stand-ins.ts';
import { makeLayoutWord } from '../formats/layout-word.ts';
import { positionOf, type Question } from './batch/answer.ts';
import type { ReadStart, Refused } from './input/read-start.ts';

const DEPENDS = 'The moves depend on cards that are unknown. Name those cards, or leave out the moves.';

/** The table after some moves. They are played with each unknown card in each place, and must come out the same. */
export function sketchAfter(
  game: Game,
  read: ReadStart,
  question: Pick<Question, 'rules' | 'moves'>,
): Sketch | Refused {
  const { start, named, line } = read;
  const { cards } = game.outline(question.rules);
  const needsOthers = named !== undefined && start.kind !== 'deal' && question.moves.length > 0;
  const ways = needsOthers
    ? Array.from({ length: cards.length - named.length }, (_, turn) =>
        withKnown(start, knownOfStart(read, cards), cards, turn),
      )
    : [read];
  const ends = ways.map((way) => {
    const position = positionOf(game, { ...way, line }, question);
    return 'error' in position ? position : sketchAt(game, position, way.named);
  });
  if (ends.length === 1) return ends[0]!;
  const outcomes = new Set(ends.map((end) => ('error' in end ? end.error : makeLayoutWord(end))));
  return outcomes.size === 1 ? ends[0]! : { line, error: DEPENDS };
}
