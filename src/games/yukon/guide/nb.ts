import { SHARES } from '../../../wording/guide/compare/measured.ts';
import type { Block } from '../../../wording/guide/page.ts';
import { shortPage } from '../../../wording/guide/short-page.ts';
import { measuredChances, TITLES } from '../../../wording/nb/guide/short-page.ts';
import { COVER, PICTURED_DEAL, SCENES } from './scenes.ts';

const layout: Block[] = [
  'Stokk en vanlig kortstokk uten jokere. Legg sju kolonner som en trapp: ett kort i den første, to i den andre og så videre. Bare det siste kortet i hver skal ha billedsiden opp. Legg så fire åpne kort til på alle kolonnene unntatt den første.',
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.table,
        alt: 'Fire tomme grunnbunker (1) over sju kolonner (2). Den første har ett åpent kort. De andre har fra ett til seks skjulte kort og fem åpne. Hjerter fire og de to kortene oppå er merket.',
        caption: 'Hjerter fire passer på spar fem, og tar med seg de to kortene som ligger oppå.',
      },
    ],
    key: [
      { lead: 'Grunnbunkene', text: 'er tomme når du begynner.' },
      { lead: 'Kolonnene', text: 'har alle de 52 kortene, og 21 av dem er skjult.' },
    ],
  },
  { kind: 'game-link', query: `game=yukon&deal=${PICTURED_DEAL}`, text: 'Prøv kabalen på bildet' },
];

const rules: Block[] = [
  'Kabalen går opp når hjerter, ruter, spar og kløver ligger i hver sin grunnbunke, fra ess til konge.',
  {
    kind: 'list',
    items: [
      {
        lead: 'I kolonnene',
        text: 'bygger du nedover, annenhver gang rødt og svart. En rød åtter passer på en svart nier som ligger fritt.',
      },
      {
        lead: 'På grunnbunkene',
        text: 'legger du ett fritt kort om gangen. Du får ikke hente det ned igjen.',
      },
      { lead: 'Et skjult kort', text: 'snur du så snart det ikke ligger noe oppå det.' },
    ],
  },
  {
    kind: 'topic',
    title: 'Alle åpne kort kan flyttes',
    blocks: [
      'Kortene som ligger oppå, blir med på lasset, uansett rekkefølge. Det er bare kortet du tar tak i, som må passe.',
      {
        kind: 'figure',
        showsOutcome: true,
        panels: [
          {
            scene: SCENES.beforeCarrying,
            alt: 'Hjerter åtte har kløver tre og ruter dame oppå seg. Alle tre flyttes til spar ni.',
            caption: 'Før: Åtteren passer på nieren.',
          },
          {
            scene: SCENES.afterCarrying,
            alt: 'De tre kortene ligger på spar ni. Kortet som lå under dem, er snudd, og er kløver fem.',
            caption: 'Etter: Treeren og damen ble med, og du fikk snudd et kort.',
          },
        ],
      },
    ],
  },
  {
    kind: 'topic',
    title: 'Bare konger i tomme kolonner',
    blocks: [
      {
        kind: 'figure',
        showsVerdicts: true,
        panels: [
          {
            scene: SCENES.kingToSpace,
            alt: 'Spar konge flyttes til en tom kolonne, med ruter fire oppå.',
            caption: 'Kongen tar med seg det som ligger oppå.',
          },
          {
            scene: SCENES.queenToSpace,
            alt: 'Spar dame, med ruter fire oppå, kan ikke flyttes til en tom kolonne.',
            caption: 'Damen må vente på en rød konge.',
          },
        ],
      },
    ],
  },
];

const advice: Block[] = [
  {
    kind: 'steps',
    items: [
      {
        lead: 'Grav der det er flest skjulte kort.',
        text: 'Den kolonnen tar lengst tid å komme til bunns i.',
      },
      {
        lead: 'Ikke flytt bare fordi du kan.',
        text: 'Hver gang du bygger, dekker du et kort du kan få bruk for. Bruk så få trekk som mulig på å få snudd neste skjulte kort.',
      },
      {
        lead: 'Let etter kortet du mangler.',
        text: 'Har du en svart nier fri, så se etter de røde åtterne, også midt inne i kolonnene.',
      },
    ],
  },
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.deepestFirst,
        alt: 'Både ruter åtte og hjerter åtte passer på spar ni. Under ruter åtte ligger ett skjult kort, og under hjerter åtte ligger fem.',
        caption: 'Begge åtterne passer. Velg den som har fem skjulte kort under seg.',
      },
    ],
  },
];

const chances: Block[] = [
  measuredChances(SHARES.yukon),
  'De fleste utdelingene har altså en løsning. Står du fast, kan det lønne seg å angre og grave et annet sted.',
];

const screen: Block[] = [
  'Dra et åpent kort dit du vil ha det, eller trykk på det. Et trykk sender det til grunnbunken hvis det kan legges opp, og ellers til neste kolonne der det passer. Kortene oppå følger med av seg selv.',
  { kind: 'game-link', query: 'game=yukon', text: 'Legg yukon' },
];

export const page = shortPage(TITLES, {
  title: 'Slik legger du yukon',
  label: 'Yukon',
  summary:
    'Den ligner på sjuerkabal, men har ingen trekkbunke. Til gjengjeld kan du ta tak i hvilket som helst åpent kort.',
  cover: COVER,
  sections: { layout, rules, advice, chances, screen },
});
