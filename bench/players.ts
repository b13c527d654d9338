// Players of several strengths, none of whom sees a hidden card.
import { playOut } from '../src/advice/autoplay.ts';
import { Random } from '../src/cards/random.ts';
import { shuffled } from '../src/cards/shuffle.ts';
import { DRAW, type Move } from '../src/engine/move.ts';
import type { Position, Rules } from '../src/engine/position.ts';
import { cardMoves, goesHome } from '../src/games/klondike/advice/observations.ts';
import { ALL_ADVICE, type Follows, GREEDY, playPlainly } from '../src/games/klondike/advice/plain-player.ts';
import { isForGood } from '../src/games/klondike/advice/plan.ts';
import { whyIllegal } from '../src/games/klondike/legality.ts';
import { playLegal } from '../src/games/klondike/play.ts';
import { isWon, type KlondikePosition } from '../src/games/klondike/position.ts';
import { gameOf } from '../src/library/lookup.ts';
import { withoutPauses } from '../src/solver/slices.ts';

type Player<Of = KlondikePosition> = (first: Of, seed: number) => readonly Move[];

/** The share of the times that the careless player turns the stock without a look at the table. */
const OVERLOOKS = 0.5;
const IDLE_PASSES = 2;

function plainly(follows: Follows): Player {
  return (first, seed) => {
    const moves: Move[] = [];
    playPlainly(first, follows, new Random(seed), (move) => moves.push(move));
    return moves;
  };
}

/** It makes any move that gets on, when it notices one, and gives up after two passes without. */
function carelessly(first: KlondikePosition, seed: number): Move[] {
  const random = new Random(seed);
  const moves: Move[] = [];
  for (let position = first, idlePasses = 0; !isWon(position) && idlePasses <= IDLE_PASSES;) {
    const canTurn = whyIllegal(position, DRAW) === undefined;
    const onward = cardMoves(position).filter((move) => goesHome(move) || isForGood(position, move));
    const overlooks = canTurn && random.below(100) < 100 * OVERLOOKS;
    const move = (overlooks ? undefined : shuffled(onward, random)[0]) ?? DRAW;
    if (move === DRAW && !canTurn) break;
    idlePasses = move === DRAW ? idlePasses + Number(position.stock.length === 0) : 0;
    position = playLegal(position, move);
    moves.push(move);
  }
  return moves;
}

const MOST_RANDOM_MOVES = 150;

function atRandom(first: Position, seed: number): Move[] {
  const [game, random] = [gameOf(first.rules), new Random(seed)];
  const moves: Move[] = [];
  for (let position = first; moves.length < MOST_RANDOM_MOVES && !game.isWon(position);) {
    const [move] = shuffled(game.legalMoves(position), random);
    const next = move && game.play(position, move);
    if (!move || !next?.ok) break;
    position = next.value;
    moves.push(move);
  }
  return moves;
}

const blind: Player<Position> = (first, seed) =>
  withoutPauses(playOut(gameOf(first.rules), first, { seed })).moves;

/** The strongest first. The judge guesses with seed 0, so give them another. */
export function playersFor({ game }: Rules): Record<string, Player<Position>> {
  if (game !== 'klondike') return { blind, random: atRandom };
  const ofAny =
    (play: Player): Player<Position> =>
    (first, seed) =>
      play(first as KlondikePosition, seed);
  return {
    blind,
    advice: ofAny(plainly(ALL_ADVICE)),
    greedy: ofAny(plainly(GREEDY)),
    careless: ofAny(carelessly),
  };
}
