import type { Sentences } from '../../../engine/words.ts';
import { cardName } from '../../../wording/nb/cards.ts';
import type { OwnReason, OwnRefusal } from '../codes.ts';

export const problems: Sentences<OwnRefusal> = {
  'no-free-cell': () => 'Alle fire friplassene er opptatt.',
  'cell-taken': () => 'Det er bare plass til ett kort på en friplass.',
  'run-too-long': ({ cards, most }) =>
    `Det er ${cards} kort, og med de ledige plassene du har, kan du bare flytte ${most}.`,
};

export const reasons: Sentences<OwnReason> = {
  'frees-cell': () => 'Da får du tilbake en friplass.',
  'digs-for': ({ card }) => `Da kommer du nærmere ${cardName(card)}.`,
};

export const whyStuck = 'Ingen trekk kan få flere kort opp.';
