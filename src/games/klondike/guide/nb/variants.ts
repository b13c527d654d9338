import type { Section } from '../../../../wording/guide/page.ts';
import { SCENES } from '../scenes.ts';

export const variants: Section = {
  id: 'variants',
  title: 'Varianter',
  blocks: [
    'Reglene du nettopp har lest, heter «Klassisk» i spillet. Vil du ha det lettere eller vanskeligere, kan du endre dem, men bestem deg før du legger ut kortene. Valgene finner du under «Ny kabal».',
    {
      kind: 'topic',
      title: 'Snu tre kort',
      blocks: [
        'Ta tre kort fra trekkbunken og snu dem samlet, slik at det tredje havner øverst. Du ser alle tre, men får bare bruke det øverste. Når det er brukt, er det neste ledig. Er det bare ett eller to kort igjen i trekkbunken, snur du dem.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.topOfThree,
              alt: 'Kløver ni, ruter fire og spar sju er snudd. Spar sju ligger øverst og flyttes til hjerter åtte.',
              caption: 'Sjueren ligger øverst.',
            },
            {
              scene: SCENES.middleOfThree,
              alt: 'De samme tre kortene. Ruter fire ligger i midten og kan ikke flyttes til kløver fem.',
              caption: 'Fireren passer, men sjueren er i veien.',
            },
          ],
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Andre regler du kan endre',
      blocks: [
        {
          kind: 'list',
          items: [
            {
              lead: 'Færre gjennomganger.',
              text: 'Du får gå gjennom trekkbunken tre ganger, eller bare én.',
            },
            {
              lead: 'Hente ned.',
              text: 'Det øverste kortet på en grunnbunke kan flyttes tilbake til en kolonne der det passer.',
            },
            {
              lead: 'Åpne kort.',
              text: 'Du får se de skjulte kortene og hele trekkbunken. Trekkene er de samme som før, men nå kan du planlegge helt til slutt.',
            },
          ],
        },
      ],
    },
    {
      kind: 'table',
      caption: 'Ferdige regelsett i spillet',
      head: ['Navn', 'Regler'],
      rows: [
        ['Klassisk', 'Snu ett kort, så mange gjennomganger du vil.'],
        ['Snu tre', 'Snu tre kort, så mange gjennomganger du vil.'],
        ['Windows', 'Som Snu tre, med vanlige poeng og på tid. Lov å hente ned.'],
        ['Vegas 1', 'Snu ett kort, én gjennomgang, Vegas-poeng. Lov å hente ned.'],
        ['Vegas 3', 'Snu tre kort, tre gjennomganger, Vegas-poeng. Lov å hente ned.'],
        ['Gjennomtenkt', 'Som Snu tre, med åpne kort. Lov å hente ned.'],
      ],
    },
    {
      kind: 'topic',
      title: 'Poeng',
      blocks: [
        'Du trenger ikke telle poeng, men det finnes to måter å gjøre det på. I Vegas begynner du på −52 og får 5 poeng for hvert kort på grunnbunkene. Med elleve kort oppe er du i pluss, og går kabalen opp, ender du på 208. Det er bare poeng, aldri penger.',
        'Vanlige poeng telles som i Windows XP. Du begynner på null og kan aldri komme under.',
      ],
    },
    {
      kind: 'table',
      caption: 'Vanlige poeng',
      head: ['Dette skjer', 'Poeng'],
      rows: [
        ['Et kort legges på en grunnbunke', '+10'],
        ['Et kort går fra avleggsbunken til en kolonne', '+5'],
        ['Et skjult kort blir snudd', '+5'],
        ['Et kort hentes ned', '−15'],
        ['Ny gjennomgang når du snur ett kort', '−100'],
        ['Ny gjennomgang når du snur tre, fra og med den femte', '−20'],
        ['På tid: hvert tiende sekund, og hver gang du angrer', '−2'],
        ['På tid: bonus for å vinne, for eksempel på ti minutter', '+1155'],
      ],
    },
  ],
};
