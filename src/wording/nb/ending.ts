import type { ending as english } from '../en/ending.ts';

export const ending: typeof english = {
  couldItHave: 'Kunne den gått opp?',
  won: 'Kabalen gikk opp!',
  wellPlayed: 'Godt spilt.',
  stuck: 'Kabalen står fast',
};
