import { PYRAMID_SURVEY } from '../../../wording/guide/compare/measured.ts';
import { countText, percentText } from '../../../wording/guide/numbers.ts';
import type { GuidePage, Section } from '../../../wording/guide/page.ts';
import { COVER, SCENES } from './scenes.ts';

const layout: Section = {
  id: 'layout',
  title: 'Legg ut kortene',
  blocks: [
    'Stokk en vanlig kortstokk uten jokere. Legg ett kort på bordet, så to som dekker det halvveis, så tre, og fortsett til du har sju rader. Alle skal ha billedsiden opp.',
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.table,
          alt: 'Trekkbunken med ett åpent kort ved siden av (1), en pyramide med sju rader (2) og en tom avleggsbunke (3). Ruter seks og spar sju i nederste rad er merket.',
          caption: 'Her kan du begynne med sekseren og sjueren. Ser du flere par?',
        },
      ],
      key: [
        {
          lead: 'Trekkbunken',
          text: 'er de 24 kortene som ble til overs. Det øverste legger du åpent ved siden av.',
        },
        { lead: 'Pyramiden', text: 'har 28 kort.' },
        { lead: 'Avleggsbunken', text: 'er tom når du begynner.' },
      ],
    },
  ],
};

const rules: Section = {
  id: 'rules',
  title: 'Reglene',
  blocks: [
    'Ta bort to og to kort som blir 13 til sammen. Esset teller 1, knekten 11 og damen 12. Kongen er 13 alene. Når hele pyramiden er borte, har kabalen gått opp.',
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.pairs,
          alt: 'De seks parene: ess og dame, to og knekt, tre og ti, fire og ni, fem og åtte, seks og sju. Kongen ligger for seg selv.',
          caption: 'Alle måtene å få 13 på. Fargen spiller ingen rolle.',
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Begge kortene må ligge fritt',
      blocks: [
        'Du kan bruke kort i pyramiden som ikke har noe oppå seg, det åpne kortet fra trekkbunken og det øverste i avleggsbunken. De to siste kan også bli et par med hverandre.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.bothFree,
              alt: 'Spar seks og hjerter sju ligger fritt og tas bort sammen.',
              caption: 'Seks og sju er 13, og begge ligger fritt.',
            },
            {
              scene: SCENES.halfCovered,
              alt: 'Kløver fire dekker et hjørne av hjerter sju, så sjueren kan ikke tas sammen med spar seks.',
              caption: 'Fireren må bort først.',
            },
          ],
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Tre ganger gjennom bunken',
      blocks: [
        'Kan du ikke bruke det åpne kortet, eller vil du vente, legger du det på avleggsbunken og snur et nytt. Når trekkbunken er tom, snur du avleggsbunken rundt uten å stokke. Du får tre gjennomganger i alt.',
        {
          kind: 'note',
          lead: 'Klassisk pyramide',
          text: 'er strengere: Du får bare én gjennomgang, og alle de 52 kortene skal bort.',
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
        { lead: 'Ta kongene med en gang.', text: 'Ingen andre kort trenger dem.' },
        { lead: 'Se etter par i pyramiden først.', text: 'Da blir den to kort mindre, ikke bare ett.' },
        {
          lead: 'Velg paret som åpner mest.',
          text: 'Jo flere kort som ligger fritt, desto mer har du å velge i.',
        },
        {
          lead: 'Tell før du tar.',
          text: 'Det finnes bare fire åttere. Ligger det en femmer på toppen, må du spare en av dem til slutt.',
        },
      ],
    },
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.freeTheMost,
          alt: 'To rader av en pyramide. Spar fem kan tas med hjerter åtte, og da blir ruter dame og kløver ni frie. Med kløver åtte blir bare nieren fri.',
          caption:
            'Ta femmeren med hjerter åtte, så blir både damen og nieren frie. Med kløver åtte får du bare fram nieren.',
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
    `Av ${countText(PYRAMID_SURVEY.deals, 'nb')} utdelinger kunne ${percent(PYRAMID_SURVEY.pyramid)} gå opp med alle kortene kjent. Med klassiske regler var det bare ${percent(PYRAMID_SURVEY.classicPyramid)}. Står du fast, er det altså ofte kortenes skyld.`,
  ],
};

const screen: Section = {
  id: 'screen',
  title: 'På skjermen',
  blocks: [
    'Trykk først på det ene kortet i paret og så på det andre, eller dra det ene over på det andre. En konge forsvinner med ett trykk. Trykk på trekkbunken når du vil ha et nytt kort.',
    { kind: 'game-link', query: 'game=pyramid', text: 'Legg pyramidekabal' },
    { kind: 'game-link', query: 'game=pyramid&passes=1&clear=all', text: 'Klassisk pyramide' },
  ],
};

export const page: GuidePage = {
  title: 'Slik legger\u00A0du pyramidekabal',
  label: 'Pyramide',
  summary: 'Finn to kort som blir 13 til sammen, og plukk ned pyramiden par for par.',
  cover: COVER,
  sections: [layout, rules, advice, chances, screen],
};
