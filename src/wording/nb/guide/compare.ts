import { cardRows, COVER } from '../../guide/compare/cards.ts';
import type { GuidePage, Section } from '../../guide/page.ts';
import { rules } from '../rules.ts';

const cards: Section = {
  id: 'cards',
  title: 'Kortene',
  blocks: [
    'Jo flere kort som er skjult, desto oftere må du velge uten å vite hva som kommer. Kortene i trekkbunken er regnet med.',
    {
      kind: 'table',
      caption: 'Når kortene er lagt ut',
      head: ['Kabal', 'Kort\u00ADstokker', 'Skjulte kort'],
      rows: cardRows(rules.games, 'av'),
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

export const compare: GuidePage = {
  title: 'Hvilken kabal skal du velge?',
  label: 'Sammenlign',
  summary:
    'Sjuer, FreeCell, edderkopp og pyramide side om side: hva som er skjult, og hvor mye du kan styre selv.',
  cover: COVER,
  sections: [cards, luck],
};
