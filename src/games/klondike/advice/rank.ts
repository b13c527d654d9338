import { type Advice, movesOfPlan, type PlayOptions } from '../../../advice/advice.ts';
import { rankByProof } from '../../../advice/proven-ranking.ts';
import { meanOf, type RankedMove, rankingOf } from '../../../advice/ranking.ts';
import type { Move } from '../../../engine/move.ts';
import { budgetOf } from '../../../solver/options.ts';
import { legalMoves } from '../legality.ts';
import { playLegal } from '../play.ts';
import { decide } from '../solver/decide.ts';
import type { KlondikeView } from '../view.ts';
import { advise } from './advise.ts';
import { chanceBeside, chanceOf } from './chance.ts';
import type { Network } from '../../../advice/network/network.ts';
import { isHarmless } from './observations.ts';
import { choose, knowsAll, lineAfter } from './proposal.ts';
import { type Thinking, thinkingOn } from './thinking.ts';
import { ALL_GUESSES, Trials } from './trials.ts';

const FIRST_GUESSES = 12;
/** What the natural style may give up on purpose. A move that is no further ahead of its hint is shown as equal. */
const NATURAL_LEEWAY = 0.06;
const STATES_AT_A_GLANCE = 1000;

type Report = (soFar: RankedMove[]) => void;

/** Every legal move with its chance. The figures are scaled so that the hint's move has the hint's chance. */
export function* rank(
  view: KlondikeView,
  network: Network,
  asked: PlayOptions,
  report?: Report,
): Generator<unknown, RankedMove[]> {
  const thinking = thinkingOn(view, network, asked);
  const { imagined, effort } = thinking;
  const moves = legalMoves(imagined);
  if (moves.length === 0) return [];
  const advising = advise(view, network, asked);
  if (!knowsAll(view)) return yield* rankBlind(thinking, asked, yield* advising, report);
  const [estimate] = yield* choose(thinking);
  return yield* rankByProof(
    {
      moves,
      states: { glance: STATES_AT_A_GLANCE, deciding: effort.states },
      undecided: chanceOf(Math.max(Number.EPSILON, estimate?.win ?? 0), view.rules),
      *decideBy(move, states) {
        const decision = yield* decide(playLegal(imagined, move), budgetOf(states));
        return decision.verdict === 'winnable' ? { ...decision, moves: [move, ...decision.moves] } : decision;
      },
    },
    advising,
    report,
  );
}

function* rankBlind(
  thinking: Thinking,
  asked: PlayOptions,
  { plans: [plan = []], winChance }: Advice,
  report?: Report,
): Generator<unknown, RankedMove[]> {
  const { view, imagined, network, manner } = thinking;
  const hinted = movesOfPlan(plan);
  const moves = [...new Set([...hinted.slice(0, 1), ...legalMoves(imagined)])];
  const lines: Move[][] = [];
  for (const move of moves) lines.push(move === hinted[0] ? hinted : yield* lineAfter(thinking, asked, move));
  const trials = new Trials(view, network, lines, { seed: asked.seed });

  const ranking = (): RankedMove[] => {
    const own = trials.wins[0]!;
    const isJustAhead = (wins: number[]): boolean =>
      meanOf(wins) > meanOf(own) && meanOf(wins) - meanOf(own) < NATURAL_LEEWAY;
    const all = trials.wins.map((wins) => (manner && isJustAhead(wins) ? own : wins));
    const [best] = all.toSorted((one, other) => meanOf(other) - meanOf(one));
    // All that could follow before a harmless move can follow after it.
    const means = rankingOf(
      moves.map((move, index) => ({ move, wins: isHarmless(imagined, move) ? best! : all[index]! })),
      (mean) => mean,
    );
    const anchor = means.find(({ move }) => move === moves[0])!.winChance;
    const scaled = means.map(({ move, winChance: mean }) => ({
      move,
      wins: [chanceBeside(mean, anchor, winChance)],
    }));
    // The scaling may bring places too close together.
    return rankingOf(scaled);
  };
  yield* trials.runTo(FIRST_GUESSES);
  report?.(ranking());
  yield* trials.runTo(ALL_GUESSES);
  return ranking();
}
