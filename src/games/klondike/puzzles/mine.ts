// Finds puzzles late in real deals, at the move where a casual player throws the game away.
import { Random } from '../../../cards/random.ts';
import { numberedDeck } from '../../../cards/shuffle.ts';
import { type CardMove, DRAW, type Move } from '../../../engine/move.ts';
import type { MinedPuzzle } from '../../../engine/puzzles.ts';
import { finish } from '../finish.ts';
import { playLegal } from '../play.ts';
import { hiddenCards, deal, type KlondikePosition } from '../position.ts';
import type { KlondikeRules } from '../rules.ts';
import { spelledOut, Spot, type Step } from './maze.ts';
import { progressOf, ranked, ratingOf, solvedBy, TRIES } from './players.ts';
import { isWinnable } from './verdicts.ts';
import { themeOf } from './themes.ts';
import { type Snare, snareAt } from './traps.ts';

/** What can be taken in on a phone, and played out in a minute or two. */
export const MOST_HIDDEN = 9;
export const MOST_IN_STOCK = 10;
const STEPS = { fewest: 4, most: 16 };
const BEAM_WIDTH = 24;
const LONGEST_WALK = 90;
/** How many ways the end of one deal is played. */
const ENDINGS = 8;

/** At most one puzzle from each deal, so that no two are alike. It depends on verdicts, never on the solver's lines. */
export function puzzleIn(
  number: number,
  rules: KlondikeRules,
  isWanted: (theme: string) => boolean = () => true,
): MinedPuzzle | undefined {
  const random = new Random(number);
  const first = deal(numberedDeck(number), { ...rules, openCards: true });
  const opening = walk(new Spot(first), random, ({ position }) => isSmall(position));
  const late = opening.at(-1)?.to;
  if (late === undefined || !isSmall(late.position)) return undefined;

  const tried = new Set<Spot>();
  for (let endings = 0; endings < ENDINGS; endings++) {
    const ending = walk(late, random, ({ isOut }) => isOut);
    if (ending.at(-1)?.to.isOut ?? late.isOut) continue;
    if (!isWinnable(late)) break;
    const sound = [...opening, ...ending.slice(0, soundSteps(ending))];
    const spot = sound.at(-1)!.to;
    if (tried.has(spot)) continue;
    tried.add(spot);
    const moves = spelledOut(first, movesOf(sound));
    const snare = snareAt(moves.reduce(playLegal, first), spot, isWanted);
    if (snare === undefined) continue;
    const puzzle = asPuzzle(snare, random);
    const turns = Array.from({ length: snare.turns }, (): Move => DRAW);
    return puzzle && { ...puzzle, deal: number, moves: [...moves, ...turns] };
  }
  return undefined;
}

const movesOf = (steps: readonly Step[]): CardMove[] => steps.map(({ move }) => move);

/** The steps of someone who looks no further than the next one, and never goes back. */
function walk(from: Spot, random: Random, isThere: (spot: Spot) => boolean): Step[] {
  const [steps, met] = [[] as Step[], new Set([from])];
  for (let spot = from; steps.length < LONGEST_WALK && !isThere(spot);) {
    const next = ranked(spot, random).find(({ to }) => !met.has(to));
    if (next === undefined) break;
    steps.push(next);
    met.add((spot = next.to));
  }
  return steps;
}

/** How many of the steps leave the game winnable, by halving. */
function soundSteps(steps: readonly Step[]): number {
  let [low, high] = [0, steps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isWinnable(steps[middle]!.to)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function isSmall(position: KlondikePosition): boolean {
  return (
    hiddenCards(position) <= MOST_HIDDEN && position.stock.length + position.waste.length <= MOST_IN_STOCK
  );
}

function asPuzzle(
  { position, spot, trap }: Snare,
  random: Random,
): Omit<MinedPuzzle, 'deal' | 'moves'> | undefined {
  const way = wayOut(spot);
  const moves = way && spelledOut(position, movesOf(way));
  const rest = moves && finish(moves.reduce(playLegal, position));
  if (moves === undefined || rest === undefined) return undefined;
  const solved = solvedBy(spot, random);
  // Dull if the weakest player mostly solves it, and unfair if the strongest seldom does.
  if (solved[0]! > 0.6 * TRIES || solved.at(-1)! < 0.4 * TRIES) return undefined;
  const theme = themeOf(position, trap);
  return { position, solution: [...moves, ...rest], trap, theme, rating: ratingOf(solved) };
}

/** A short line to where the rest is a formality, by a beam search. */
function wayOut(first: Spot): Step[] | undefined {
  const lines = new Map<Spot, Step[]>([[first, []]]);
  for (let layer = [first], length = 1; length <= STEPS.most; length++) {
    const next: Spot[] = [];
    for (const spot of layer) {
      for (const step of spot.steps.filter(({ to }) => !lines.has(to))) {
        lines.set(step.to, [...lines.get(spot)!, step]);
        if (step.to.isOut) return length < STEPS.fewest ? undefined : lines.get(step.to);
        next.push(step.to);
      }
    }
    layer = next.toSorted((one, other) => progressOf(other) - progressOf(one)).slice(0, BEAM_WIDTH);
  }
  return undefined;
}
