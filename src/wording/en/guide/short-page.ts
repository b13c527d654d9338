// What the pages of the simple games say alike.
import { KIT_DEALS, type Shares } from '../../guide/compare/measured.ts';
import { countText, lowerBoundText, percentText } from '../../guide/numbers.ts';
import type { Note } from '../../guide/page.ts';
import type { SectionTitles } from '../../guide/short-page.ts';

export const TITLES: SectionTitles = {
  layout: 'Laying out the cards',
  rules: 'The rules',
  scoring: 'Scoring',
  advice: 'Good advice',
  chances: 'What are the chances?',
  screen: 'On the screen',
};

export function measuredChances({ known, hinted, isLowerBound }: Shares): string {
  const winnable = isLowerBound ? `at least ${lowerBoundText(known, 'en')}` : percentText(known, 'en');
  return `We had a computer program try ${countText(KIT_DEALS, 'en')} deals. With every card known, ${winnable} could be won. Just following the hints, with no peeking and no undo, it won ${percentText(hinted, 'en')}.`;
}

export const WINNABLE_DEALS: Note = {
  kind: 'note',
  lead: 'Rather skip the impossible ones?',
  text: 'Choose “Winnable” among the rules under “New game”, and every deal you get has a solution.',
};
