import { cardRows, COVER } from '../../guide/compare/cards.ts';
import { chanceRows } from '../../guide/compare/chances.ts';
import { FREECELL, PYRAMID_DEALS, PYRAMID_SURVEY, SPIDER_DEALS } from '../../guide/compare/measured.ts';
import { countText, percentText } from '../../guide/numbers.ts';
import type { GuidePage, Section } from '../../guide/page.ts';

const cards: Section = {
  id: 'cards',
  title: 'Kortene',
  blocks: [
    'Jo flere kort som er skjult, desto oftere må du velge uten å vite hva som kommer. Kortene i trekkbunken er regnet med.',
    {
      kind: 'table',
      caption: 'Når kortene er lagt ut',
      head: ['Kabal', 'Kort\u00ADstokker', 'Skjulte kort'],
      rows: cardRows('nb', 'av'),
    },
  ],
};

const luck: Section = {
  id: 'luck',
  title: 'Flaks eller kløkt?',
  blocks: [
    {
      kind: 'topic',
      title: 'Sjuer: litt av begge',
      blocks: [
        'Gode vaner hjelper, men et fornuftig trekk kan vise seg å være galt når kortene blir snudd.',
        { kind: 'game-link', query: 'game=klondike', text: 'Legg sjuerkabal' },
      ],
    },
    {
      kind: 'topic',
      title: 'FreeCell: nesten bare kløkt',
      blocks: [
        'Du ser alt fra første stund, så ingen kort kan overraske deg. Velg denne hvis du liker å gruble.',
        { kind: 'game-link', query: 'game=freecell', text: 'Legg FreeCell' },
      ],
    },
    {
      kind: 'topic',
      title: 'Edderkopp: kløkt og tålmodighet',
      blocks: [
        'Du har mange trekk å velge mellom, men hver nye rad kan velte planen. Én farge er en fin start. Fire er for den som vil ha motstand.',
        { kind: 'game-link', query: 'game=spider&suits=1', text: 'Legg edderkoppkabal' },
      ],
    },
    {
      kind: 'topic',
      title: 'Pyramide: mye flaks',
      blocks: [
        'Du har få valg om gangen, og mye er avgjort av hvordan kortene ligger. Den er lett å lære, og du får øvd på hoderegning.',
        { kind: 'game-link', query: 'game=pyramid', text: 'Legg pyramidekabal' },
      ],
    },
  ],
};

const chances: Section = {
  id: 'chances',
  title: 'Hvor ofte går de opp?',
  blocks: [
    '«Kan gå opp» er hvor mange av utdelingene et dataprogram løste med alle kortene kjent. «Vunnet med hint» er hvor ofte det vant ved å følge hintene, uten å kikke eller angre. Selv kan du vinne både oftere og sjeldnere enn hintene.',
    {
      kind: 'table',
      caption: 'Målt vinnersjanse',
      head: ['Kabal', 'Kan gå opp', 'Vunnet med hint'],
      rows: chanceRows('nb', {
        nearlyAll: 'Nesten alle',
        atLeast: 'Minst',
      }),
    },
    {
      kind: 'list',
      items: [
        {
          lead: 'Sjuer',
          text: 'er målt med klassiske regler, altså ett kort om gangen og så mange gjennomganger du vil.',
        },
        {
          lead: 'I FreeCell',
          text: `kan ${countText(FREECELL.won, 'nb')} av ${countText(FREECELL.deals, 'nb')} utdelinger gå opp. Hintene ser alt, akkurat som du, og fant en løsning på alle de ${FREECELL.hintedDeals} vi prøvde.`,
        },
        {
          lead: 'Edderkopp',
          text: `er målt på ${SPIDER_DEALS} utdelinger per variant. Med én og to farger ble alle løst. Med fire er tallet bare en nedre grense: Kabalene som programmet ga opp, kan likevel ha en løsning.`,
        },
        {
          lead: 'Pyramide',
          text: `er målt på ${PYRAMID_DEALS} utdelinger. For «Kan gå opp» har vi også sikrere tall, fra ${countText(PYRAMID_SURVEY.deals, 'nb')} utdelinger: ${percentText(PYRAMID_SURVEY.pyramid, 'nb')}, og ${percentText(PYRAMID_SURVEY.classicPyramid, 'nb')} med klassiske regler.`,
        },
      ],
    },
    'Tallene er stikkprøver. For edderkopp og pyramide kan de bomme med rundt sju prosentpoeng, så små forskjeller sier lite.',
  ],
};

export const compare: GuidePage = {
  title: 'Hvilken kabal skal du velge?',
  label: 'Sammenlign',
  summary:
    'Sjuer, FreeCell, edderkopp og pyramide side om side: hva som er skjult, hvor mye du kan styre selv, og hvor ofte de går opp.',
  cover: COVER,
  sections: [cards, luck, chances],
};
