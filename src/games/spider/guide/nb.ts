import { SHARES } from '../../../wording/guide/compare/measured.ts';
import { percentText } from '../../../wording/guide/numbers.ts';
import type { GuidePage, Section } from '../../../wording/guide/page.ts';
import { COVER, SCENES } from './scenes.ts';

const layout: Section = {
  id: 'layout',
  title: 'Legg ut kortene',
  blocks: [
    'Stokk sammen to kortstokker uten jokere. Legg ti kort på rad med baksiden opp, og legg nye rader oppå, helt til det ligger 54 kort på bordet. Snu det siste kortet i hver kolonne.',
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.table,
          alt: 'Trekkbunken ligger oppe til venstre (1), og oppe til høyre er det en tom plass (2). Under ligger ti kolonner der bare det siste kortet er åpent (3).',
          caption: 'De fire første kolonnene har seks kort, og resten har fem.',
        },
      ],
      key: [
        { lead: 'Trekkbunken', text: 'er de 50 kortene som ble til overs.' },
        { lead: 'Ferdige rekker', text: 'legger du til side her.' },
        { lead: 'Kolonnene', text: 'er der du flytter og bygger.' },
      ],
    },
  ],
};

const rules: Section = {
  id: 'rules',
  title: 'Reglene',
  blocks: [
    'Du skal samle rekker fra konge til ess i samme farge. Med farge mener vi her spar, hjerter, ruter eller kløver. En ferdig rekke tas av bordet, og når alle åtte er borte, har kabalen gått opp.',
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.finishedSuit,
          alt: 'Tretten spar i rekkefølge, fra konge ned til ess.',
          caption: 'En ferdig rekke. Kongen er høyest og esset lavest.',
        },
      ],
    },
    {
      kind: 'list',
      items: [
        { lead: 'Bygg nedover.', text: 'En sjuer passer på alle åttere, uansett farge.' },
        {
          lead: 'Flere kort kan flyttes samlet',
          text: 'bare når de ligger i rekkefølge og har samme farge, for eksempel bare spar.',
        },
        { lead: 'Snu et skjult kort', text: 'så snart det ligger fritt.' },
        { lead: 'I en tom kolonne', text: 'kan du legge alt som er lov å flytte.' },
        {
          lead: 'Del ut en ny rad',
          text: 'fra trekkbunken når du vil, ett åpent kort på hver kolonne. Ingen kolonne kan være tom når du gjør det. Bunken rekker til fem rader.',
        },
      ],
    },
    {
      kind: 'figure',
      showsVerdicts: true,
      panels: [
        {
          scene: SCENES.oneSuitRun,
          alt: 'Spar sju, seks og fem flyttes samlet til hjerter åtte.',
          caption: 'Alle tre er spar. Åtteren kan ha en annen farge.',
        },
        {
          scene: SCENES.mixedRun,
          alt: 'Spar sju, hjerter seks og spar fem kan ikke flyttes samlet til hjerter åtte.',
          caption: 'Sekseren er hjerter, så kortene kan ikke flyttes samlet.',
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Én, to eller fire farger',
      blocks: [
        'Det er alltid 104 kort, men jo flere farger, desto vanskeligere blir det. «Edderkopp 1» har bare spar, «Edderkopp 2» har spar og hjerter, og «Edderkopp 4» har alle fire. Med vanlige kortstokker kan du late som alle kortene har samme farge, eller bare skille mellom røde og svarte.',
      ],
    },
    {
      kind: 'table',
      caption: 'Poeng',
      head: ['Dette skjer', 'Poeng'],
      rows: [
        ['Du begynner med', '500'],
        ['Du flytter eller deler ut en rad', '−1'],
        ['Du angrer', '−1'],
        ['En rekke blir ferdig', '+100'],
      ],
    },
    'Når du angrer, får du ikke igjen poenget som trekket kostet. Et trekk du angrer på, koster altså to til sammen.',
  ],
};

const advice: Section = {
  id: 'advice',
  title: 'Gode råd',
  blocks: [
    {
      kind: 'steps',
      items: [
        {
          lead: 'Bygg i samme farge når du kan,',
          text: 'for eksempel hjerter på hjerter. Da kan du flytte kortene videre senere.',
        },
        { lead: 'Få fram de skjulte kortene.', text: 'Hvert kort du snur, kan gi nye trekk.' },
        { lead: 'Skaff deg en tom kolonne.', text: 'Der kan du sette fra deg kort mens du sorterer.' },
        { lead: 'Rydd før du deler ut.', text: 'Den nye raden legger seg oppå alt du har bygd.' },
      ],
    },
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.ownSuitFirst,
          alt: 'Hjerter seks passer både på spar sju og på hjerter sju, som ligger på hjerter åtte.',
          caption:
            'Sekseren passer på begge sjuerne. Velg hjerter, så får du tre kort som kan flyttes samlet.',
        },
      ],
    },
  ],
};

const percent = (value: number): string => percentText(value, 'nb');

const chances: Section = {
  id: 'chances',
  title: 'Hvor ofte går den opp?',
  blocks: [
    `Nesten alle utdelinger har en løsning, men den er vanskelig å finne når kortene er skjult. Programmet som gir hintene, kikker aldri. Det vant ${percent(SHARES.oneSuit.hinted)} av kabalene med én farge, ${percent(SHARES.twoSuits.hinted)} med to og ${percent(SHARES.fourSuits.hinted)} med fire.`,
  ],
};

const screen: Section = {
  id: 'screen',
  title: 'På skjermen',
  blocks: [
    'Dra et kort dit du vil ha det, så følger kortene oppå med. Trykker du på det, finner det plass selv, helst spar på spar, hjerter på hjerter og så videre. Trykk på trekkbunken for å dele ut en ny rad. Ferdige rekker forsvinner av seg selv.',
    { kind: 'game-link', query: 'game=spider&suits=1', text: 'Begynn med én farge' },
    { kind: 'game-link', query: 'game=spider&suits=2', text: 'To farger' },
    { kind: 'game-link', query: 'game=spider&suits=4', text: 'Fire farger' },
  ],
};

export const page: GuidePage = {
  title: 'Slik legger\u00A0du edderkoppkabal',
  label: 'Edderkopp',
  summary: 'To kortstokker og ti kolonner. Sorter kortene fra konge til ess, til bordet er tomt.',
  cover: COVER,
  sections: [layout, rules, advice, chances, screen],
};
