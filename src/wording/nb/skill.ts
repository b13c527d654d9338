import type { skill as english } from '../en/skill.ts';
import { counted } from './cards.ts';

export const skill: typeof english = {
  accuracy: 'Presisjon',
  outOf: (accuracy) => `${accuracy} av 100`,
  gaveAway: {
    hardlyAny: 'Du tok godt vare på sjansen.',
    little: 'Du ga bort litt av sjansen.',
    some: 'Du ga bort en del av sjansen.',
    much: 'Du ga bort mye av sjansen.',
  },
  noChoice: 'Her var det ikke stort å velge mellom.',
  gaveUp: 'Til slutt bladde du bare i bunken, men det fantes fortsatt trekk som hjalp.',
  dealt: (percent) => `Sjansen var ${percent}\u00A0% fra start.`,
  cameUp: {
    kind: 'Du fikk gode kort underveis.',
    even: 'Du hadde verken flaks eller uflaks underveis.',
    unkind: 'Du fikk dårlige kort underveis.',
  },
  allOpen: 'Alle kortene lå åpent, så etter utdelingen var ingenting flaks.',
  noWayOut: 'Du hadde uflaks alt da kortene ble delt ut.',

  title: 'Hvor godt du spiller',
  inHistory: (accuracy) => `presisjon\u00A0${accuracy}`,
  lately: (games) =>
    games === 1 ? 'Presisjon i den siste kabalen' : `Presisjon i de siste ${games} kabalene`,
  change: (points, games) =>
    points === 0
      ? `Like bra som i de ${games} kabalene før.`
      : `${Math.abs(points)} poeng ${points > 0 ? 'bedre' : 'svakere'} enn i de ${games} kabalene før.`,
  plot: (games, lowest, highest) =>
    `${games} kabaler, den nyeste til høyre. Lavest ${lowest}, høyest ${highest}.`,
  sameDeals: (deals, written) =>
    deals === 1 ? 'Seire på samme utdeling' : `Seire på de samme ${written} utdelingene`,
  you: 'Du',
  blindPlayer: 'Maskinen',
  commonest: 'Den vanligste tabben din',
  times: (count) => counted(count, 'gang', 'ganger'),
  lesson: (title) => `Leksjon: ${title}`,
  help: 'Presisjonen går fra 0 til 100, ut fra det du kunne se da du valgte. Maskinen ser ikke mer enn du gjør. Første forsøk teller, med eller uten hjelp.',
  waiting: 'Vi går gjennom de siste kabalene dine mens siden står i ro.',
};
