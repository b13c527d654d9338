// For the games in which a card goes onto the waste if it is one rank above or below.
import { NEIGHBOUR_SCENES } from '../../guide/neighbours.ts';
import type { Figure, Point, Topic } from '../../guide/page.ts';

export const WHAT_FITS: Figure = {
  kind: 'figure',
  showsVerdicts: true,
  panels: [
    {
      scene: NEIGHBOUR_SCENES.oneHigher,
      alt: 'Kløver åtte legges på spar sju i avleggsbunken.',
      caption: 'På en sjuer passer en åtter eller en sekser.',
    },
    {
      scene: NEIGHBOUR_SCENES.sameRank,
      alt: 'Hjerter sju kan ikke legges på spar sju.',
      caption: 'En sjuer til passer ikke.',
    },
  ],
};

export const RUNS: Topic = {
  kind: 'topic',
  title: 'Ta mange på rad',
  blocks: [
    'Kortet du nettopp la, bestemmer hva som passer neste gang. Slik kan du holde på lenge, både oppover og nedover.',
    {
      kind: 'figure',
      panels: [
        {
          scene: NEIGHBOUR_SCENES.run,
          alt: 'Seks kort i den rekkefølgen de ble lagt: sju, åtte, ni, åtte, sju og seks.',
          caption: 'Opp til nieren og ned igjen: en rekke på fem kort oppå sjueren.',
        },
      ],
    },
    'Når ingenting passer, eller du vil spare et kort, snur du ett fra trekkbunken over på avleggsbunken. Du får bare gå gjennom trekkbunken én gang. Er den tom og ingenting passer, er kabalen slutt.',
  ],
};

export const RUN_POINTS: Point = {
  lead: 'Lange rekker gir mest.',
  text: 'Det første kortet gir 1 poeng, det andre 2, det tredje 3 og så videre. Når du snur fra trekkbunken, begynner du på 1 igjen.',
};

export const TAPPING =
  'Trykk på et kort som passer, så flytter det seg til avleggsbunken. Trykk på trekkbunken når du vil snu et nytt. Spillet teller poengene for deg.';
