import { gapBetween } from '../../../advice/ranking.ts';
import type { Move } from '../../../engine/move.ts';
import type { KlondikeView } from '../view.ts';
import type { Network } from '../../../advice/network/network.ts';
import { isInFreeLook } from './proposal.ts';
import { type TrialOptions, Trials } from './trials.ts';

const GUESSES_BETWEEN_LOOKS = 12;
const MOST_GUESSES = 144;
/** Standard errors. The gap is looked at many times over, so two would too often be chance. */
const CONFIDENCE = 3;

export interface Comparison extends Pick<TrialOptions, 'forgets'> {
  readonly view: KlondikeView;
  readonly better: readonly Move[];
  readonly played: readonly Move[];
  readonly leastCost: number;
}

/** The chance of winning that `played` gives away against `better`, if that is clearly `leastCost` or more. */
export function* clearCost(comparison: Comparison, network: Network): Generator<void, number | undefined> {
  const cost = yield* costOver(comparison, network, 'after-looking');
  const { view } = comparison;
  if (cost === undefined || !isInFreeLook(view) || view.rules.draw === 1) return cost;
  // Looking through the stock passes up cards that the rest of this pass could give. The truth lies in between.
  const withForesight = yield* costOver(comparison, network, 'at-once');
  return withForesight && Math.min(cost, withForesight);
}

function* costOver(
  { view, better, played, leastCost, forgets }: Comparison,
  network: Network,
  resumes: TrialOptions['resumes'],
): Generator<void, number | undefined> {
  const trials = new Trials(view, network, [better, played], { resumes, forgets });
  for (let guesses = GUESSES_BETWEEN_LOOKS; ; guesses += GUESSES_BETWEEN_LOOKS) {
    yield* trials.runTo(guesses);
    const { gap: cost, error } = gapBetween(trials.wins[0]!, trials.wins[1]!);
    const isLast = guesses === MOST_GUESSES;
    const isClear = isLast
      ? cost >= Math.max(leastCost, CONFIDENCE * error)
      : cost - CONFIDENCE * error >= leastCost;
    // Vegas pays for cards home, and a move may rightly trade a win for them.
    if (isClear && guesses >= trials.roundLength) {
      return view.rules.scoring === 'vegas' && gapBetween(trials.homes[0]!, trials.homes[1]!).gap <= 0
        ? undefined
        : cost;
    }
    if (isLast || cost + 1.5 * error < leastCost) return undefined;
  }
}
