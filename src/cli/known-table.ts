import { tableAfter } from '../advice/unknown/after-moves.ts';
import type { KnownTable } from '../advice/unknown/layouts.ts';
import type { Game } from '../engine/game.ts';
import { sketchAt } from '../engine/stand-ins.ts';
import { firstPosition } from '../engine/start.ts';
import type { Question } from './batch/answer.ts';
import { describeForCommand } from './errors.ts';
import type { ReadStart, Refused } from './input/read-start.ts';

/** What is known of a deal after some moves. */
export function knownTableOf(
  game: Game,
  read: ReadStart | Refused,
  { rules, moves }: Pick<Question, 'rules' | 'moves'>,
): KnownTable | Refused {
  if ('error' in read) return read;
  const first = { rules, ...sketchAt(game, firstPosition(game, read.start, rules), read.named) };
  const table = tableAfter(game, first, moves);
  return table.ok ? table.value : { line: read.line, error: describeForCommand(table.error, game) };
}
