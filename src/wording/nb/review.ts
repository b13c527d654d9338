import type { ReviewWords } from '../review-words.ts';

export const reviewWords: ReviewWords = {
  won: 'Kabalen gikk opp.',
  stillWinnable: 'Kabalen kan fortsatt gå opp.',
  neverWinnable: 'Kabalen kunne ikke gå opp fra starten av, uansett hva du hadde gjort.',
  winnableAtStart: 'Utdelingen kunne gå opp.',
  lostAt: (move) => `Etter trekk ${move} var det for sent.`,
  lostBetween: (first, last) =>
    `Det glapp et sted fra trekk ${first} til trekk ${last}. Søket ga opp før det fant akkurat hvor.`,
  winnableUntil: (move) =>
    `${move > 0 ? `Det kunne den også etter trekk ${move}. ` : ''}Søket ga opp på resten.`,
  lostBy: (move) =>
    `Søket ga opp før det visste om utdelingen kunne gå opp. Etter trekk ${move} kunne den ikke det.`,
  undecided: 'Søket ga opp før det visste om utdelingen kunne gå opp.',
  lookAhead: 'Tenk et par trekk fram før du velger.',
  played: (deed) => `Du ${deed}.`,
  better: {
    before: (deed) => `Her er det bedre å ${deed}.`,
    after: (deed) => `Angrer du, kan du heller ${deed}.`,
  },
  badLuck: 'Trekket var godt ut fra det du kunne se, men de skjulte kortene lå dårlig til.',
  unjudged: 'Noen kort var fortsatt skjult, så det kunne du ikke vite sikkert.',
  wouldHaveWon: (deed) => `Slik kortene lå, kunne du ha vunnet ved å ${deed}.`,
};
