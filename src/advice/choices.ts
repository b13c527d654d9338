// Finds the moves of a game that were choices, and weighs each on what could be seen before it.
import { DRAW, type Move } from '../engine/move.ts';
import { isHome, type Pile } from '../engine/pile.ts';
import type { Position } from '../engine/position.ts';
import type { Advising } from './adviser.ts';
import { type Choice, LOOK_AHEAD, type Mistake } from './findings.ts';

/** Ranking takes long, so in a longer game this many moves stand for all. */
const MOST_RANKED = 60;
/** A ranked move is a mistake if it costs both this share of the chance and this much. */
const CLEAR = { share: 1 / 3, least: 0.07 };

export function isAllKnown(piles: readonly Pile[]): boolean {
  return piles.every(
    (pile) => (pile.kind === 'stock' && pile.hasBeenSeen) || pile.cards.every(({ known }) => known),
  );
}

/**
 * The moves to weigh, by their index, each with the number of moves that it stands for. Once every card is known,
 * the solver's verdicts say more than any weighing.
 */
export function movesToWeigh(game: Advising, positions: readonly Position[]): Map<number, number> {
  const open = withoutCircles(game, positions).filter((index) => {
    const position = positions[index]!;
    return !isAllKnown(game.piles(position)) && game.legalMoves(position).length > 1;
  });
  const share = game.adviser.weigh ? 1 : Math.max(1, open.length / MOST_RANKED);
  const count = Math.round(open.length / share);
  return new Map(Array.from({ length: count }, (_, at) => [open[Math.floor(at * share)]!, share]));
}

/** The indexes of the moves that are left when all that only led back to an earlier position is cut out. */
function withoutCircles(game: Advising, positions: readonly Position[]): number[] {
  const gists = positions.map((position) => gistOf(game, position));
  const lastVisits = new Map(gists.map((gist, index) => [gist, index]));
  const kept: number[] = [];
  for (let index = lastVisits.get(gists[0]!)!; index < positions.length - 1;) {
    kept.push(index);
    index = lastVisits.get(gists[index + 1]!)!;
  }
  return kept;
}

/** Whether its last moves only turn the stock, all the way round. That tells giving up from stopping for now. */
export function endsInIdleRound(
  game: Advising,
  { positions, moves }: { readonly positions: readonly Position[]; readonly moves: readonly Move[] },
): boolean {
  const turning = positions.slice(moves.findLastIndex((move) => move !== DRAW) + 1);
  return new Set(turning.map((position) => gistOf(game, position))).size < turning.length;
}

/** Equal for positions that differ only in the score, or in which of two like places holds what. */
function gistOf(game: Advising, position: Position): string {
  const gistOfPile = (pile: Pile): string => {
    const cards = isHome(pile)
      ? pile.cards.length
      : pile.cards.map(({ key, faceUp }) => [key, faceUp]).join();
    return `${pile.kind} ${cards} ${pile.kind === 'stock' ? `${pile.passesLeft} ${pile.hasBeenSeen}` : ''}`;
  };
  return game.piles(position).map(gistOfPile).toSorted().join('|');
}

export function* weighMove(
  game: Advising,
  position: Position,
  move: Move,
): Generator<unknown, Choice | undefined> {
  const view = game.viewOf(position);
  if (game.adviser.weigh) return yield* game.adviser.weigh(view, move);
  const ranking = yield* game.adviser.rank(view, {});
  const gistAfter = (each: Move): string | undefined => {
    const next = game.play(position, each);
    return next.ok ? gistOf(game, next.value) : undefined;
  };
  // The player may have picked another empty place than the one that is listed, or a pair's other card.
  const played =
    ranking.find((ranked) => ranked.move === move) ??
    ranking.find((ranked) => gistAfter(ranked.move) === gistAfter(move));
  return played && { chance: ranking[0]!.winChance, cost: ranking[0]!.winChance - played.winChance };
}

/** For a game with no coach: the choice as a mistake, if it clearly was one. */
export function* mistakeIn(
  game: Advising,
  position: Position,
  move: Move,
  { chance, cost }: Choice,
): Generator<unknown, Mistake | undefined> {
  if (cost < Math.max(CLEAR.least, CLEAR.share * chance)) return undefined;
  const [better] = (yield* game.adviser.advise(game.viewOf(position), {})).plans;
  return better && better[0]!.moves[0] !== move ? { cause: LOOK_AHEAD, better, cost } : undefined;
}
