import type { Section } from '../../../../wording/guide/page.ts';
import { SCENES } from '../scenes.ts';

export const layout: Section = {
  id: 'layout',
  title: 'Legg ut kortene',
  blocks: [
    'Du trenger en vanlig kortstokk og et bord med plass til sju kort ved siden av hverandre. Ta ut jokerne, så du har 52 kort, og stokk godt.',
    {
      kind: 'steps',
      items: [
        {
          lead: 'Legg sju kort på rad,',
          text: 'fra venstre mot høyre. Det første skal ha billedsiden opp, de seks andre baksiden opp.',
        },
        {
          lead: 'Legg en ny rad oppå,',
          text: 'litt nærmere deg. Hopp over kortet som ligger åpent. Også nå er det bare det første kortet i raden som får billedsiden opp.',
        },
        {
          lead: 'Fortsett på samme måte.',
          text: 'Hver rad blir ett kort kortere, til alle de sju kolonnene ender med et åpent kort.',
        },
        {
          lead: 'Legg resten i en bunke',
          text: 'oppe til venstre, med baksiden opp. Har du gjort alt riktig, er det 24 kort i den.',
        },
      ],
    },
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.firstRow,
          alt: 'Sju kort på rad. Bare det første, ruter åtte, ligger åpent.',
          caption: 'Første rad har sju kort.',
        },
        {
          scene: SCENES.secondRow,
          alt: 'Seks nye kort ligger på kolonne 2 til 7. Kløver konge ligger åpen i kolonne 2.',
          caption: 'Andre rad har seks.',
        },
        {
          scene: SCENES.thirdRow,
          alt: 'Fem nye kort ligger på kolonne 3 til 7. Hjerter tre ligger åpen i kolonne 3.',
          caption: 'Tredje rad har fem.',
        },
        {
          scene: SCENES.lastRow,
          alt: 'Sju kolonner som en trapp, fra ett til sju kort. Det siste kortet i hver kolonne ligger åpent.',
          caption: 'Etter sju rader ligger 28 kort på bordet.',
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Dette heter bunkene',
      blocks: [
        {
          kind: 'figure',
          panels: [
            {
              scene: SCENES.table,
              alt: 'Oppe til venstre ligger trekkbunken (1) og avleggsbunken (2). Oppe til høyre er de fire grunnbunkene (3). Under dem ligger de sju kolonnene (4).',
              caption: 'Slik kan bordet se ut etter noen trekk.',
            },
          ],
          key: [
            { lead: 'Trekkbunken', text: 'er kortene som ble til overs. Noen kaller den talongen.' },
            { lead: 'Avleggsbunken', text: 'er der du legger kortene du snur fra trekkbunken.' },
            { lead: 'Grunnbunkene', text: 'er tomme når du begynner. Hit skal alle kortene til slutt.' },
            { lead: 'Kolonnene', text: 'er der du flytter og bygger. Til sammen kalles de tablået.' },
          ],
        },
      ],
    },
    { kind: 'game-link', query: 'lesson=first-game', text: 'Legg din første kabal med hjelp' },
  ],
};
