import type { ReviewWords } from '../review-words.ts';

export const reviewWords: ReviewWords = {
  won: 'Kabalen gikk opp.',
  stillWinnable: 'Kabalen kan fortsatt gå opp.',
  neverWinnable: 'Denne kabalen kunne ikke gått opp, uansett hva du hadde gjort.',
  winnableAtStart: 'Kabalen kunne ha gått opp.',
  lostAt: (move) => `Etter trekk ${move} var det for sent.`,
  lostBetween: (first, last) =>
    `Det glapp ${last === first + 1 ? `i trekk ${first} eller ${last}` : `et sted fra trekk ${first} til trekk ${last}`}. Søket ga opp før det fant akkurat hvor.`,
  winnableUntil: (move) =>
    `${move > 0 ? `Det var fortsatt mulig etter trekk ${move}. ` : ''}Lenger kom ikke søket.`,
  lostBy: (move) =>
    `Søket ga opp før det visste om kabalen kunne gå opp fra starten. Etter trekk ${move} var det i hvert fall for sent.`,
  undecided: 'Søket ga opp før det visste om kabalen kunne gå opp.',
  lookAhead: 'Tenk et par trekk fram før du velger.',
  played: (deed) => `Du ${deed}.`,
  better: {
    before: (deed) => `Her er det bedre å ${deed}.`,
    after: (deed) => `Du kan angre og heller ${deed}.`,
  },
  tookMemory: 'Dette var vanskelig å se uten å huske rekkefølgen i bunken, så det er ingen tabbe.',
  badLuck: 'Trekket var godt ut fra det du kunne se, men de skjulte kortene lå dårlig til.',
  unjudged: 'Noen kort var fortsatt skjult, så det kunne du ikke vite sikkert.',
  wouldHaveWon: (deed) => `Slik kortene lå, kunne du ha vunnet ved å ${deed}.`,
};
