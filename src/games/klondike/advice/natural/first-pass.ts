import { type CardMove, DRAW, type Move } from '../../../../engine/move.ts';
import { playLegal } from '../../play.ts';
import { safeMove } from '../../safe.ts';
import { distinct, hiddenUnder, roomForKing, turningMoves, wastePlays } from '../observations.ts';
import { worthAfterLooking } from '../search/after-looking.ts';
import type { Option, Thinking } from '../thinking.ts';
import type { Manner } from './manner.ts';

const GUESSES = 16;
/** More than any difference in chance. */
const ALWAYS = 2;

/** Turns what the table offers, and plays each card as it comes unless that clearly costs. Otherwise it turns once. */
export function* chooseAsCardsCome(thinking: Thinking, manner: Manner): Generator<void, Option[]> {
  const { imagined, wantsChance } = thinking;
  const turning = distinct(turningMoves(imagined)).map((move) => [move]);
  const lines = [[], ...turning, ...wastePlays(imagined).map((move) => [move]), ...roomForKing(imagined)];
  const likingFor = (line: CardMove[], win: number): number => {
    if (turning.includes(line)) return ALWAYS + manner.longColumn * hiddenUnder(imagined, line[0]!);
    if (line.length === 0) return 0;
    const isUseful = turningMoves(playLegal(imagined, line[0]!)).length > 0;
    return Math.max(isUseful ? manner.tableFirst : 0, manner.inFirstPass * win);
  };
  const options = lines.map((line): { moves: Move[]; win: number; value: number } => ({
    moves: line.length === 0 ? [DRAW] : line,
    win: 0,
    value: 0,
  }));
  const safe = safeMove(imagined);
  const isChoice = safe === undefined && lines.length > 1 && turning.length !== 1;
  const guesses = wantsChance || isChoice ? GUESSES : 0;
  for (let guess = 0; guess < guesses; guess++) {
    for (const [index, { win, value }] of worthAfterLooking(thinking, lines).entries()) {
      options[index]!.win += win / guesses;
      options[index]!.value += value / guesses;
    }
    yield;
  }
  for (const [index, option] of options.entries()) option.value += likingFor(lines[index]!, option.win);
  const ranking = options.toSorted((one, other) => other.value - one.value);
  return safe === undefined ? ranking : [{ moves: [safe], win: ranking[0]!.win }, ...ranking];
}
