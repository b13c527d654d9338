import { cardRows, COVER } from '../../guide/compare/cards.ts';
import { chanceRows } from '../../guide/compare/chances.ts';
import {
  FREECELL,
  KIT_DEALS,
  PYRAMID_DEALS,
  PYRAMID_SURVEY,
  SPIDER_DEALS,
} from '../../guide/compare/measured.ts';
import { countText, percentText } from '../../guide/numbers.ts';
import type { GuidePage, Section } from '../../guide/page.ts';

const choose: Section = {
  id: 'choose',
  title: 'Hva passer i dag?',
  blocks: [
    {
      kind: 'list',
      items: [
        { lead: 'Har du bare noen minutter?', text: 'Golf, tre topper og fire ess er fort unnagjort.' },
        {
          lead: 'Har du god tid?',
          text: 'Regn med 10 til 20 minutter på en sjuer. Edderkopp har dobbelt så mange kort å holde styr på.',
        },
        {
          lead: 'Skal et barn prøve?',
          text: 'Begynn med tre topper. Der holder det å telle ett hakk opp eller ned, og den går ofte opp. Pyramide passer for den som kan legge sammen til 13.',
        },
        {
          lead: 'Liker du å gruble?',
          text: 'Velg FreeCell, der ingenting er skjult, eller yukon hvis du vil ha noe som ligner på sjuer.',
        },
        {
          lead: 'Vil du helst vinne?',
          text: 'I tre topper, FreeCell med fire friplasser og edderkopp med én farge kan nesten alle utdelingene gå opp.',
        },
        {
          lead: 'Har du ekte kort?',
          text: 'Fire ess får plass på et lite bord og er lagt ut på et blunk. Én kortstokk holder til alle kabalene unntatt edderkopp.',
        },
      ],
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
    {
      kind: 'topic',
      title: 'Tre topper: flaks og et våkent blikk',
      blocks: [
        'Du vet ikke hva toppene skjuler, men du kan velge kortene som åpner mest. Plutselig løsner en lang rekke.',
        { kind: 'game-link', query: 'game=tripeaks', text: 'Legg tre topper' },
      ],
    },
    {
      kind: 'topic',
      title: 'Golf: planlegging og mye flaks',
      blocks: [
        'Du ser alle kortene i kolonnene og kan tenke ut lange rekker. Men trekkbunken er liten, og som regel tar den slutt for tidlig.',
        { kind: 'game-link', query: 'game=golf', text: 'Legg golfkabal' },
      ],
    },
    {
      kind: 'topic',
      title: 'Fire ess: mest flaks',
      blocks: [
        'Det viktigste valget er hva du flytter til en tom kolonne. Den er lært på et minutt, men går sjelden opp.',
        { kind: 'game-link', query: 'game=aces-up', text: 'Legg fire ess' },
      ],
    },
    {
      kind: 'topic',
      title: 'Yukon: mye kløkt',
      blocks: [
        'Over halvparten av kortene ligger åpent fra starten, og ingen trekkbunke kommer deg til unnsetning. Her må du tenke flere trekk framover.',
        { kind: 'game-link', query: 'game=yukon', text: 'Legg yukon' },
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
          lead: 'I FreeCell med fire friplasser',
          text: `kan ${countText(FREECELL.won, 'nb')} av ${countText(FREECELL.deals, 'nb')} utdelinger gå opp. Hintene ser alt, akkurat som du, og fant en løsning på alle de ${FREECELL.hintedDeals} vi prøvde.`,
        },
        {
          lead: 'Edderkopp',
          text: `er målt på ${SPIDER_DEALS.known} utdelinger per variant, og hintene på ${SPIDER_DEALS.hinted}. Alle ble løst, men en sjelden gang kan en utdeling likevel være umulig.`,
        },
        {
          lead: 'Pyramide',
          text: `er målt på ${PYRAMID_DEALS} utdelinger. For «Kan gå opp» har vi også sikrere tall, fra ${countText(PYRAMID_SURVEY.deals, 'nb')} utdelinger: ${percentText(PYRAMID_SURVEY.pyramid, 'nb')}, og ${percentText(PYRAMID_SURVEY.classicPyramid, 'nb')} med klassiske regler.`,
        },
        {
          lead: 'Tre topper, golf, fire ess og yukon',
          text: `er målt på ${countText(KIT_DEALS, 'nb')} utdelinger hver. For yukon er «Kan gå opp» bare en nedre grense: Kabalene som programmet ga opp, kan likevel ha en løsning.`,
        },
      ],
    },
    'Tallene er stikkprøver. For edderkopp og pyramide kan de bomme med rundt sju prosentpoeng, og for de fire siste med rundt tre, så små forskjeller sier lite.',
  ],
};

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

export const compare: GuidePage = {
  title: 'Hvilken kabal skal du velge?',
  label: 'Sammenlign',
  summary:
    'Åtte kabaler side om side: hva som passer når, hvor mye du kan styre selv, og hvor ofte de går opp.',
  cover: COVER,
  sections: [choose, luck, chances, cards],
};
