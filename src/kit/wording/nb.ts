import type { Sentences } from '../../engine/words.ts';
import { anyOfRank, cardName, countWord, subject, theRank } from '../../wording/nb/cards.ts';
import type { OwnReason, OwnRefusal } from '../codes.ts';

export const problems: Sentences<OwnRefusal> = {
  'only-to-waste': () => 'I denne kabalen kan kort bare legges på avleggsbunken.',
  'no-rows-left': () => 'Alle kortene er delt ut.',
  'king-and-ace': () => 'Konge og ess er ikke naboer i denne kabalen.',
  'not-onto-stock': () => 'Du kan ikke legge kort tilbake i trekkbunken.',
  'stays-on-waste': () => 'Kortene i avleggsbunken blir liggende.',
  'discard-first': ({ card }) => `Du kan ikke dele ut ennå. Ta bort ${cardName(card)} først.`,
  'not-a-neighbour': ({ top, wanted }) =>
    `På ${cardName(top)} passer bare ${wanted.map(anyOfRank).join(' eller ')}.`,
};

export const reasons: Sentences<OwnReason> = {
  'wins-game': () => 'Da går kabalen opp.',
  'clears-peak': () => 'Da er du ferdig med en hel topp.',
  'clears-column': () => 'Da er du ferdig med den kolonnen.',
  'digs-deepest': () => 'Da får du snudd et kort der det ligger flest skjulte.',
  'rest-goes-up': () => 'Nå kan resten legges rett opp.',
  'turns-in-run': ({ cards }) => `Det blir ${countWord(cards)} på rad, og du får snudd et nytt kort.`,
  'turns-one': () => 'Da får du snudd et nytt kort.',
  'turns-two': () => 'Da får du snudd to nye kort.',
  'starts-run': ({ cards }) => `Det er starten på en rekke med ${countWord(cards)} kort.`,
  'run-goes-on': ({ cards }) => `Etterpå kan du ta ${countWord(cards)} til.`,
  'run-reaches': ({ cards }) => `Det blir ${countWord(cards)} kort på rad.`,
  'leaves-cards': ({ cards }) => `Da har du ${cards === 1 ? 'bare ett' : countWord(cards)} kort igjen å ta.`,
  'leads-to': ({ card }) => `Da kan du ta ${cardName(card)} etterpå.`,
  'frees-next': ({ card }) => `Da kommer du til ${cardName(card)}, som du kan ta med en gang.`,
  'frees-riser': ({ card }) => `Da kommer du til ${cardName(card)}, som kan legges opp.`,
  'one-cover-left': ({ card }) => `Da er det bare ${cardName(card)} som må bort før du får snudd et kort.`,
  'saves-card': ({ card }) =>
    `${subject(card)} passer, men det kan lønne seg å spare ${theRank(card)} til senere.`,
  'leaves-card': ({ card }) => `Da går du glipp av ${cardName(card)}, som passer nå.`,
  'nothing-fits': ({ card }) => `Ingen av de frie kortene passer på ${cardName(card)}.`,
  'hopes-for-run': ({ rank, cards }) =>
    `Ingenting passer nå, men kommer det ${anyOfRank(rank)}, ligger ${countWord(cards)} kort på rad klare.`,
  'hopes-to-turn': ({ rank, card }) =>
    `Ingenting passer nå, men kommer det ${anyOfRank(rank)}, kan du ta ${cardName(card)} og snu et kort.`,
  'few-turns-left': ({ cards }) => `Ingenting passer, og det er ${countWord(cards)} kort igjen i bunken.`,
  'last-turn': () => 'Ingenting passer, og dette er det siste kortet i bunken.',
  'none-can-go': () => 'Ingen av kortene kan tas bort slik de ligger nå.',
  'few-rows-left': ({ rows }) => `Ingen av kortene kan tas bort, og du har ${countWord(rows)} rader igjen.`,
  'keeps-space': () => 'Ingen kort kan tas bort. Det kan lønne seg å la den tomme kolonnen få et nytt kort.',
  'last-row': () => 'Ingen av kortene kan tas bort, og dette er den siste raden.',
};

export const whyStuck = {
  waste: 'Trekkbunken er tom, og ingen av de frie kortene passer.',
  discard: 'Trekkbunken er tom, og du får ikke tatt bort flere kort.',
  foundations: 'Ingen trekk kan snu et nytt kort eller få flere kort opp.',
};
