import type { Sentences } from '../../../engine/words.ts';
import { cardName } from '../../../wording/nb/cards.ts';
import type { OwnReason, OwnRefusal } from '../codes.ts';
import { USUAL_CELLS } from '../rules.ts';

const ALL_TAKEN = [
  'Den eneste friplassen er opptatt.',
  'Begge friplassene er opptatt.',
  'Alle tre friplassene er opptatt.',
  'Alle fire friplassene er opptatt.',
];

export const problems: Sentences<OwnRefusal> = {
  'no-free-cell': ({ cells = USUAL_CELLS }) => ALL_TAKEN[cells - 1]!,
  'no-such-cell': ({ cells }) =>
    `Den friplassen finnes ikke. Denne kabalen har bare ${cells === 1 ? 'én' : cells}.`,
  'cell-taken': () => 'Det er bare plass til ett kort på en friplass.',
  'run-too-long': ({ cards, most }) =>
    `Dette er ${cards} kort, og du har bare ledig plass til å flytte ${most} om gangen.`,
};

export const reasons: Sentences<OwnReason> = {
  'frees-cell': () => 'Da får du tilbake en friplass.',
  'digs-for': ({ card }) => `Da kommer du nærmere ${cardName(card)}.`,
  'frees-for': ({ card, next }) =>
    `Da kommer du til ${cardName(card)}, som snart skal ligge på ${cardName(next)}.`,
  'bares-riser': ({ card }) => `Da kan du legge opp ${cardName(card)}, som ligger under.`,
  'clears-way': ({ card }) => `Da får du plass nok til å flytte ${cardName(card)} med kortene oppå.`,
};

export const whyStuck = 'Du får ikke lagt opp flere kort, uansett hva du flytter.';
