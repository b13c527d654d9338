// Chooses and ranks moves while some cards are unseen.
import { MOST_PLANS } from '../../advice/advice.ts';
import type { RankedMove } from '../../advice/ranking.ts';
import type { Move } from '../../engine/move.ts';
import { isWon, legalMoves, playLegal } from '../play.ts';
import { type KitPosition, viewOf } from '../position.ts';
import { Board } from '../search/board.ts';
import { movesOf, type Step, stepFor } from '../search/steps.ts';
import { tablesOf } from '../search/tables.ts';
import { Race, type Runner, type Stint } from './race.ts';
import { Stretch } from './stretch.ts';
import { inOrderOfChance, type Opinion, type Proposal, type Thinking } from './thinking.ts';

const [CAPACITY, STATES_FOR_A_CHOICE] = [16_384, 1000];
/** A glance costs far less than a playout. */
const MOST_RUNNERS = { playouts: 6, glances: 12 };
const RACE: Stint = { guesses: 400, work: 200_000 };
/** For the moves that the hint does not weigh. */
const MEASURE: Stint = { guesses: 200, work: 150_000 };

/** The lines that end at a new card or in a win, those that look best first. */
interface Outlook {
  readonly lines: Step[][];
  /** The line that brings most cards home. */
  readonly furthest: Step[];
  readonly isComplete: boolean;
}

export function lookAhead({ patience, tactics }: Thinking, position: KitPosition): Outlook {
  const stretch = new Stretch(new Board(tablesOf(patience)).load(position, true), tactics, CAPACITY);
  stretch.explore(STATES_FOR_A_CHOICE);
  return {
    lines: stretch.ends.toSorted((one, other) => other.worth - one.worth).map((end) => stretch.lineTo(end)),
    furthest: stretch.lineTo({ node: stretch.furthest, draws: false }),
    isComplete: stretch.isComplete,
  };
}

interface Guessed extends Opinion {
  /** The chances of further first moves, none above the best one's. */
  chancesOf(moves: readonly Move[]): Generator<unknown, number[]>;
}

/** The position's hidden cards are stand-ins, and nothing here looks at them. */
export function* guess(
  thinking: Thinking,
  position: KitPosition,
  wantsChance = true,
): Generator<unknown, Guessed> {
  const { patience, tactics, effort, seed } = thinking;
  const { lines, furthest, isComplete } = lookAhead(thinking, position);
  const scaled = ({ guesses, work }: Stint): Stint => ({ guesses: guesses * effort, work: work * effort });
  const race = new Race(tablesOf(patience), tactics, viewOf(position), seed);
  const runners = fieldOf(lines.length > 0 ? lines : [furthest], MOST_RUNNERS[tactics.judging ?? 'playouts']);
  const favourite = movesOf(runners[0]!.line);
  const wins = isWon(
    patience,
    favourite.reduce((now, move) => playLegal(patience, now, move), position),
  );
  const isLost =
    (lines.length === 0 && isComplete) ||
    (tactics.isHopelessnessSeen && tactics.isHopeless?.(new Board(tablesOf(patience)).load(position)));

  const needsRace = !wins && !isLost && (wantsChance || runners.length > 1);
  const winner = needsRace ? yield* race.run(runners, scaled(RACE)) : runners[0]!;
  const chance = needsRace ? race.chanceOf(winner, winner) : Number(wins);
  const others = (needsRace ? runners : [])
    .filter((runner) => runner !== winner)
    .map((runner) => ({ moves: movesOf(runner.line), chance: race.chanceOf(runner, winner) }))
    .toSorted((one, other) => other.chance - one.chance);
  const best = winner.line.length > 0 ? [{ moves: movesOf(winner.line), chance }] : [];
  return {
    proposals: withOwnFirstMoves([...best, ...others]),
    chance,
    prospect: wins ? 'proven-win' : isLost ? 'proven-loss' : lines.length > 0 ? 'hidden' : 'no-win-found',
    *chancesOf(moves) {
      if (isLost) return moves.map(() => 0);
      const rest = moves.map((move): Runner => ({ line: [stepFor(move)], worths: [] }));
      yield* race.measure(wins ? [winner, ...rest] : rest, scaled(MEASURE));
      return rest.map((runner) => race.chanceOf(runner, winner));
    },
  };
}

/** The lines that look best, with room kept for some that begin differently. */
function fieldOf(lines: readonly Step[][], size: number): Runner[] {
  const openers = lines.filter((line, at) => lines.findIndex(([first]) => first === line[0]) === at);
  const field = [...new Set([...openers.slice(0, MOST_PLANS), ...lines])].slice(0, size);
  return lines.filter((line) => field.includes(line)).map((line) => ({ line, worths: [] }));
}

function withOwnFirstMoves(proposals: readonly Proposal[]): Proposal[] {
  return proposals.filter(
    ({ moves }, at) => proposals.findIndex((other) => other.moves[0] === moves[0]) === at,
  );
}

/** `hinted` are the hint and its alternatives, which keep their chances and come first among their equals. */
export function* rankGuessed(
  { patience }: Thinking,
  position: KitPosition,
  guessed: Guessed,
  hinted: readonly Proposal[],
): Generator<unknown, RankedMove[]> {
  const chances = new Map<Move, number>();
  for (const { moves, chance } of [...hinted, ...guessed.proposals])
    if (!chances.has(moves[0]!)) chances.set(moves[0]!, chance);
  const rest = legalMoves(patience, position).filter((move) => !chances.has(move));
  const found = rest.length > 0 ? yield* guessed.chancesOf(rest) : [];
  for (const [at, move] of rest.entries()) chances.set(move, found[at]!);
  return inOrderOfChance(chances);
}
