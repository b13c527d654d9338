import type { Odds } from '../../../advice/unknown/odds.ts';
import { chanceText, numberText } from '../../core/words.ts';
import { myGameWords } from './words.ts';

/** A wider interval, from few layouts or many undecided ones, is told by its ends. */
const WIDEST_FOR_ONE_FIGURE = 0.25;

/** What can be said of the odds in a sentence, and what it rests on. */
export function oddsText(odds: Odds, isDone: boolean): { lead: string; basis: string } {
  const text = myGameWords.value.odds;
  const { verdict, share, interval, exact, layouts, winnable, undecided } = odds;
  if (verdict !== 'unknown')
    return { lead: text[verdict], basis: verdict === 'winnable' ? text.winnableBasis : '' };
  if (share === null)
    return { lead: !isDone ? text.working : layouts === 0 ? text.impossible : text.tooHard, basis: '' };
  const basis = exact
    ? text.exactly(numberText(winnable), numberText(layouts))
    : text.sampled(
        chanceText(interval[0]),
        chanceText(interval[1]),
        numberText(layouts),
        undecided > 0 ? numberText(undecided) : undefined,
      );
  const tenths = Math.round(10 * share);
  const [low, high] = [Math.floor(10 * interval[0]), Math.ceil(10 * interval[1])];
  if (high - low === 10) return { lead: isDone ? text.tooHard : text.working, basis };
  if (interval[1] - interval[0] > WIDEST_FOR_ONE_FIGURE) return { lead: text.between(low, high), basis };
  if (winnable === 0) return { lead: text.noneTried, basis };
  return { lead: tenths === 0 ? text.few : tenths === 10 ? text.nearlyAll : text.about(tenths), basis };
}
