import type { result as english } from '../en/result.ts';

export const result: typeof english = {
  highlights: 'Om denne seieren',
  today: 'Du klarte dagens kabal',
  day: (date) => `Du klarte kabalen for ${date}`,
  month: (month) => `Du klarte hele ${month}!`,
  bestTime: 'Din beste tid med disse reglene',
  nextBest: (time) => `Den nest beste er ${time}`,
  streak: (wins) => `${wins} seire på rad`,
  longestStreak: 'Din rekord med disse reglene',

  solver: {
    looking: 'Maskinen leter etter en kort løsning …',
    none: 'Maskinen har ingen løsning å sammenligne med.',
    behind: (own, found) => `Du brukte ${own} trekk. Den korteste løsningen maskinen fant, har ${found}.`,
    level: (own) => `Du brukte ${own} trekk, akkurat som den korteste løsningen maskinen fant!`,
    ahead: (own, found) => `Du slo maskinen! Du brukte ${own} trekk, og det korteste den fant, var ${found}.`,
  },

  compared: {
    ahead: 'Du slo det delte resultatet!',
    level: 'Uavgjort mot det delte resultatet',
    behind: 'Det delte resultatet er fortsatt best',
  },
  movesGap: (more) =>
    more === 0
      ? 'Du brukte like mange trekk'
      : `Du brukte ${Math.abs(more)} trekk ${more < 0 ? 'mindre' : 'mer'}`,
  timeGap: (more, time) => (more === 0 ? 'på samme tid' : `${time} ${more < 0 ? 'raskere' : 'saktere'}`),
  withHelp: 'med hjelp',

  share: 'Del resultatet',
  sharing: {
    withResult: 'Med resultatet mitt',
    withResultHelp: 'Det røper ingen kort og ingen trekk.',
    lines: 'Resultatet ditt',
    challenge: 'Klarer du å slå meg?',
    copy: 'Kopier resultatet',
    copied: 'Resultatet er kopiert.',
    copyByHand: 'Nettleseren ville ikke kopiere. Merk teksten ovenfor, og kopier den selv.',
  },
};
