import type { Odds } from '../../../advice/unknown/odds.ts';
import { chanceText, numberText } from '../../core/words.ts';
import { myGameWords } from './words.ts';

/** One figure is given only if the whole interval lies this near it. Otherwise its ends are. */
const [NEAR, NEAR_AN_END] = [0.15, 0.09];
/** A wider range says nothing. */
const MOST_TENTHS_TO_TELL = 9;

const tenthsOf = ({ interval }: Odds): [number, number] => [
  Math.floor(10 * interval[0]),
  Math.ceil(10 * interval[1]),
];

export function saysSomething(odds: Odds): boolean {
  const [low, high] = tenthsOf(odds);
  return high - low <= MOST_TENTHS_TO_TELL;
}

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
  const [low, high] = tenthsOf(odds);
  if (!saysSomething(odds)) return { lead: isDone ? text.tooHard : text.working, basis };
  const tenths = Math.round(10 * share);
  const isNear = (end: number): boolean =>
    Math.abs(end - tenths / 10) <= (tenths % 10 === 0 ? NEAR_AN_END : NEAR);
  if (!interval.every(isNear))
    return {
      lead: high === 10 ? text.atLeast(low) : low === 0 ? text.atMost(high) : text.between(low, high),
      basis,
    };
  if (winnable === 0 && undecided === 0) return { lead: text.noneTried, basis };
  return { lead: tenths === 0 ? text.few : tenths === 10 ? text.nearlyAll : text.about(tenths), basis };
}
