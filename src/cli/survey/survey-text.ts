import { grouped, percent } from '../figures.ts';
import { labelled } from '../table-text.ts';
import { winnableInterval } from '../../solver/interval.ts';
import { rangesText, sizeOf } from './ranges.ts';
import { missingDeals, rulesText, type Survey } from './survey.ts';

const UNKNOWN_SHOWN = 8;

export function surveyText(survey: Survey): string[] {
  const { rules, planned, covered, winnable, unwinnable, unknown, unknownDeals } = survey;
  const deals = sizeOf(covered);
  const share = (count: number): string =>
    deals > 0 ? `${grouped(count)} (${percent(count / deals)})` : '0';
  const [low, high] = winnableInterval(winnable, unknown, deals);
  const examples = unknownDeals.slice(0, UNKNOWN_SHOWN).join(', ') + (unknown > UNKNOWN_SHOWN ? ' …' : '');
  return [
    labelled('Rules', rulesText(rules)),
    labelled('Deals', deals > 0 ? `${grouped(deals)} (${rangesText(covered)})` : '0'),
    ...(missingDeals(survey).length > 0 ? [labelled('Part of', rangesText(planned))] : []),
    labelled('Winnable', share(winnable)),
    labelled('Unwinnable', share(unwinnable)),
    labelled('Unknown', unknown > 0 ? `${share(unknown)}: ${examples}` : '0'),
    labelled('Interval', `${percent(low)} to ${percent(high)} winnable, with 95 % confidence`),
  ];
}
