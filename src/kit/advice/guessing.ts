// Chooses and ranks moves while some cards are unseen.
import { MOST_PLANS } from '../../advice/advice.ts';
import { inOrderOfChance, type RankedMove } from '../../advice/ranking.ts';
import type { Move } from '../../engine/move.ts';
import { isWon, legalMoves, playLegal } from '../play.ts';
import { type KitPosition, viewOf } from '../position.ts';
import { Board } from '../search/board.ts';
import { movesOf, type Step, stepFor } from '../search/steps.ts';
import { tablesOf } from '../search/tables.ts';
import { Race, type Runner, type Stint } from './race.ts';
import { Stretch } from './stretch.ts';
import type { Opinion, Proposal, Thinking } from './thinking.ts';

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
  /** Whether that is proven, however the unseen cards lie. */
  readonly isLost: boolean;
}

export function lookAhead({ patience, tactics }: Thinking, position: KitPosition): Outlook {
  const board = new Board(tablesOf(patience)).load(position, true);
  const isHopeless = tactics.isHopelessnessSeen === true && tactics.isHopeless?.(board) === true;
  const stretch = new Stretch(board, tactics, CAPACITY);
  stretch.explore(STATES_FOR_A_CHOICE);
  return {
    lines: stretch.ends.toSorted((one, other) => other.worth - one.worth).map((end) => stretch.lineTo(end)),
    furthest: stretch.lineTo({ node: stretch.furthest, draws: false }),
    isLost: isHopeless || (stretch.ends.length === 0 && stretch.isComplete),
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
  const { lines, furthest, isLost } = lookAhead(thinking, position);
  const scaled = ({ guesses, work }: Stint): Stint => ({ guesses: guesses * effort, work: work * effort });
  const race = new Race(tablesOf(patience), tactics, viewOf(position), seed);
  const runners = fieldOf(lines.length > 0 ? lines : [furthest], MOST_RUNNERS[tactics.judging ?? 'playouts']);
  const favourite = movesOf(runners[0]!.line);
  const wins = isWon(
    patience,
    favourite.reduce((now, move) => playLegal(patience, now, move), position),
  );

  const needsRace = !wins && !isLost && (wantsChance || runners.length > 1);
  const winner = needsRace ? yield* race.run(runners, scaled(RACE)) : runners[0]!;
  const chance = needsRace ? race.chanceOf(winner, winner) : Number(wins);
  const others = (needsRace ? runners : [])
    .filter((runner) => runner !== winner)
    .map((runner) => ({ moves: movesOf(runner.line), chance: race.chanceOf(runner, winner) }))
    .toSorted((one, other) => other.chance - one.chance);
  const best = winner.line.length > 0 ? [{ moves: movesOf(winner.line), chance }] : [];
  return {
    proposals: withOwnOpenings([...best, ...others], ({ moves }) => moves[0]),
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
  const openers = withOwnOpenings(lines, ([first]) => first);
  const field = [...new Set([...openers.slice(0, MOST_PLANS), ...lines])].slice(0, size);
  return lines.filter((line) => field.includes(line)).map((line) => ({ line, worths: [] }));
}

function withOwnOpenings<Item>(items: readonly Item[], openingOf: (item: Item) => unknown): Item[] {
  const openings = items.map(openingOf);
  return items.filter((_, at) => openings.indexOf(openings[at]) === at);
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
