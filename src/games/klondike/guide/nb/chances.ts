import { percentText } from '../../../../wording/guide/numbers.ts';
import type { Section, Table } from '../../../../wording/guide/page.ts';
import { type Chances, CLASSIC, PLAIN_PLAYERS, STYLES_AT_PLAY } from '../measured.ts';
import { adviceRows, chanceRows, departureRows } from '../rows.ts';
import { PIECES } from './advice.ts';

const percent = (value: number): string => percentText(value, 'nb');
const { greedy, advice } = PLAIN_PLAYERS;
const { natural, expert } = STYLES_AT_PLAY;
const PASSES = { 1: 'Én', 3: 'Tre', unlimited: 'Ubegrenset' };

function chanceTable(draw: Chances['draw'], caption: string): Table {
  return {
    kind: 'table',
    caption,
    head: ['Gjennom\u00ADganger', 'Hente ned', 'Kan gå opp', 'Vunnet uten å kikke'],
    rows: chanceRows(draw, 'nb', ({ passes, takeBack }) => [PASSES[passes], takeBack ? 'Ja' : 'Nei']),
  };
}

export const chances: Section = {
  id: 'chances',
  title: 'Hvor ofte går den opp?',
  blocks: [
    `Med klassiske regler kan ${percent(CLASSIC.known)} av kabalene gå opp. Så ofte vinner ingen som ikke kikker, for underveis må du velge uten å vite hva som ligger skjult. Derfor har vi målt to ting:`,
    {
      kind: 'list',
      items: [
        {
          lead: 'Kan gå opp',
          text: 'er hvor mange av utdelingene som har en løsning. Det har et dataprogram regnet ut med alle kortene kjent, på minst 5000 utdelinger for hvert regelsett.',
        },
        {
          lead: 'Vunnet uten å kikke',
          text: 'er hvor ofte programmet som gir hintene, vant på minst 1000 utdelinger. Det angrer aldri og ser ingen skjulte kort, men det husker hele trekkbunken og tenker mange trekk fram. Regn med å vinne sjeldnere selv.',
        },
      ],
    },
    chanceTable(1, 'Når du snur ett kort'),
    chanceTable(3, 'Når du snur tre kort'),
    'Tallene er stikkprøver. «Kan gå opp» kan bomme med drøyt ett prosentpoeng og «Vunnet uten å kikke» med rundt tre, så små forskjeller sier lite. Å få hente ned gjør aldri en kabal vanskeligere. Med reglene til Vegas 1 og Vegas 3 spilte programmet for å få opp flest mulig kort.',
    {
      kind: 'topic',
      title: 'Hjelper rådene?',
      blocks: [
        `Ja, særlig når du snur ett kort. Et enkelt program som bare tar alt det kan, vinner ${percent(greedy[1])} av kabalene med ubegrensede gjennomganger. Følger det de fem rådene, vinner det ${percent(advice[1])}. Med tre kort om gangen øker det bare fra ${percent(greedy[3])} til ${percent(advice[3])}.`,
        {
          kind: 'table',
          caption: 'Flere seire per hundre kabaler',
          head: ['Råd', 'Snu ett', 'Snu tre'],
          rows: adviceRows(PIECES.map(({ title }) => title)),
        },
        'Hvert råd er målt ved å sløyfe det og beholde de fire andre, så tallene kan ikke legges sammen. De kan bomme med rundt én seier. Med tre kort lønner ikke det siste rådet seg når man bare tenker ett kort fram, slik dette programmet gjør.',
      ],
    },
    {
      kind: 'topic',
      title: 'Når er det lurt å bryte rådene?',
      blocks: [
        'Hintene følger rådene som regel, men ikke alltid. De ser flere trekk fram, og venter når et annet trekk gir mer.',
        {
          kind: 'table',
          caption: 'Så ofte gjør hintene noe annet',
          head: ['Hintet', 'Snu ett', 'Snu tre'],
          rows: departureRows(
            [
              'Snur fra bunken, selv om et skjult kort kan snus',
              'Lar et kort som passer, bli liggende i bunken',
              'Tar en kortere kolonne først',
            ],
            'nb',
          ),
        },
        `Å lære seg hele bunken før du begynner, gir lite. Ekspertstilen gjør det og vinner ${percent(expert.won[1])} med ett kort, mot ${percent(natural.won[1])} for den naturlige stilen. Men den bruker rundt ${Math.round(expert.moves[1])} trekk på en seier, mot ${Math.round(natural.moves[1])}. Med tre kort vinner de ${percent(expert.won[3])} og ${percent(natural.won[3])}. Alt er målt på 2000 utdelinger.`,
      ],
    },
  ],
};
