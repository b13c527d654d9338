import { FREECELL } from '../../../wording/guide/compare/measured.ts';
import { countText } from '../../../wording/guide/numbers.ts';
import type { GuidePage, Section } from '../../../wording/guide/page.ts';
import { FEWER_CELLS_DEALS } from './measured.ts';
import { fewerCellsRows } from './rows.ts';
import { COVER, PICTURED_DEAL, SCENES } from './scenes.ts';

const layout: Section = {
  id: 'layout',
  title: 'Legg ut kortene',
  blocks: [
    'Stokk en vanlig kortstokk uten jokere. Legg åtte kort på rad med billedsiden opp, og fortsett med nye rader oppå til alle de 52 er brukt. La det være plass til åtte kort ovenfor.',
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.table,
          alt: 'Fire tomme friplasser oppe til venstre (1) og fire tomme grunnbunker oppe til høyre (2). Under dem ligger åtte kolonner med åpne kort (3).',
          caption: 'Ingenting er skjult, og det er ingen trekkbunke.',
        },
      ],
      key: [
        { lead: 'Friplassene', text: 'har plass til ett kort hver.' },
        { lead: 'Grunnbunkene', text: 'skal ha alle kortene til slutt.' },
        { lead: 'Kolonnene', text: 'har sju kort i de fire første og seks i resten.' },
      ],
    },
    { kind: 'game-link', query: `game=freecell&deal=${PICTURED_DEAL}`, text: 'Prøv kabalen på bildet' },
  ],
};

const rules: Section = {
  id: 'rules',
  title: 'Reglene',
  blocks: [
    'Kabalen går opp når hjerter, ruter, spar og kløver ligger i hver sin grunnbunke, fra ess til konge. Du kan flytte kort som ligger fritt i en kolonne, og kort på friplassene.',
    {
      kind: 'list',
      items: [
        {
          lead: 'I kolonnene',
          text: 'bygger du nedover, annenhver gang rødt og svart. En rød sekser passer på en svart sjuer.',
        },
        {
          lead: 'På en ledig friplass',
          text: 'kan du legge hvilket som helst kort. Der venter det til det passer et sted.',
        },
        { lead: 'I en tom kolonne', text: 'kan du også legge hva du vil. Det trenger ikke være en konge.' },
        { lead: 'På grunnbunkene', text: 'blir kortene liggende. Du får ikke hente dem ned igjen.' },
      ],
    },
    {
      kind: 'topic',
      title: 'Hvor mange kort kan du flytte?',
      blocks: [
        'Egentlig flytter du bare ett kort om gangen. Men en sekvens, altså kort som passer på hverandre, kan flyttes samlet hvis du har nok ledig plass til å gjøre det kort for kort. Tell de ledige friplassene og legg til én. Hver tomme kolonne dobler tallet, bortsett fra den du flytter til.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.twoCellsFree,
              alt: 'To av de fire friplassene er ledige. Hjerter ni, spar åtte og ruter sju flyttes samlet til kløver ti.',
              caption: 'To ledige friplasser er nok til tre kort.',
            },
            {
              scene: SCENES.oneCellFree,
              alt: 'Bare én friplass er ledig. De samme tre kortene kan ikke flyttes til kløver ti.',
              caption: 'Med én ledig får du bare flyttet to.',
            },
          ],
        },
      ],
    },
  ],
};

const advice: Section = {
  id: 'advice',
  title: 'Gode råd',
  blocks: [
    {
      kind: 'steps',
      items: [
        { lead: 'Se før du flytter.', text: 'Finn essene og toerne, og tenk ut hvordan du får dem fram.' },
        {
          lead: 'Ikke sløs med friplassene.',
          text: 'Før du legger et kort der, bør du vite hvordan det skal komme ut igjen.',
        },
        {
          lead: 'Prøv å tømme en kolonne.',
          text: 'Den er verdt mer enn en friplass, for der er det rom til en hel sekvens.',
        },
        {
          lead: 'Ikke legg opp alt du kan.',
          text: 'En rød femmer kan være god å ha så lenge en svart firer mangler plass.',
        },
      ],
    },
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.spareTheCell,
          alt: 'Hjerter åtte ligger oppå spar ess. Den kan flyttes til en ledig friplass eller til kløver ni.',
          caption: 'Åtteren sperrer for esset. Legg den på nieren, så er friplassen fortsatt ledig.',
        },
      ],
    },
  ],
};

const chances: Section = {
  id: 'chances',
  title: 'Hvor ofte går den opp?',
  blocks: [
    `Med fire friplasser går den nesten alltid opp, hvis du finner veien. Av de ${countText(FREECELL.deals, 'nb')} første utdelingene kan ${countText(FREECELL.won, 'nb')} gå opp. Står du fast, er det altså verdt å angre og prøve noe annet.`,
  ],
};

const fewerCells: Section = {
  id: 'fewer-cells',
  title: 'Med færre friplasser',
  blocks: [
    'Vil du ha det vanskeligere, kan du spille med tre friplasser, to eller bare én. Reglene er ellers de samme, men du får mindre plass å grave på, og sekvensene du kan flytte, blir kortere.',
    {
      kind: 'table',
      caption: `Så mange av de ${countText(FEWER_CELLS_DEALS, 'nb')} første utdelingene kan gå opp`,
      head: ['Friplasser', 'Kan gå opp'],
      rows: fewerCellsRows('nb'),
    },
    'Med én friplass er de fleste utdelingene tapt før du begynner. Velg «Kan gå opp» blant reglene under «Ny kabal», så får du en som ikke er det.',
    { kind: 'game-link', query: 'game=freecell&cells=3', text: 'Spill med tre friplasser' },
    { kind: 'game-link', query: 'game=freecell&cells=2', text: 'To friplasser' },
    { kind: 'game-link', query: 'game=freecell&cells=1', text: 'Én friplass' },
  ],
};

const screen: Section = {
  id: 'screen',
  title: 'På skjermen',
  blocks: [
    'Dra et kort dit du vil ha det, eller trykk på det. Da går det til grunnbunken hvis det kan, ellers til et kort det passer på, en friplass eller en tom kolonne. Vil du flytte en sekvens, tar du tak i kortet med høyest verdi. Spillet regner ut om det er plass.',
    'Utdelingene har samme nummer som i FreeCell fra Microsoft. Nummer 11982 kan du spare deg, for den er umulig.',
    { kind: 'game-link', query: 'game=freecell', text: 'Legg FreeCell' },
  ],
};

export const page: GuidePage = {
  title: 'Slik legger du FreeCell',
  label: 'FreeCell',
  summary:
    'Alle kortene ligger åpent, og du har fire friplasser å hjelpe deg med. Her lønner det seg å tenke framover.',
  cover: COVER,
  sections: [layout, rules, advice, chances, fewerCells, screen],
};
