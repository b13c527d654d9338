// What the pages of the simple games say alike.
import { KIT_DEALS, type Shares } from '../../guide/compare/measured.ts';
import { countText, lowerBoundText, percentText } from '../../guide/numbers.ts';
import type { Note } from '../../guide/page.ts';
import type { SectionTitles } from '../../guide/short-page.ts';

export const TITLES: SectionTitles = {
  layout: 'Legg ut kortene',
  rules: 'Reglene',
  scoring: 'Poeng',
  advice: 'Gode råd',
  chances: 'Hvor ofte går den opp?',
  screen: 'På skjermen',
};

export function measuredChances({ known, hinted, isLowerBound }: Shares): string {
  const winnable = isLowerBound ? `minst ${lowerBoundText(known, 'nb')}` : percentText(known, 'nb');
  return `Vi lot et dataprogram prøve ${countText(KIT_DEALS, 'nb')} utdelinger. Med alle kortene kjent kunne ${winnable} gå opp. Da det bare fulgte hintene, uten å kikke eller angre, vant det ${percentText(hinted, 'nb')}.`;
}

export const WINNABLE_DEALS: Note = {
  kind: 'note',
  lead: 'Vil du slippe de umulige?',
  text: 'Velg «Kan gå opp» blant reglene under «Ny kabal», så får du bare utdelinger som har en løsning.',
};
