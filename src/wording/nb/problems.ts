import { ACE, isRed, KING, rankOf } from '../../cards/card.ts';
import { LAST_DEAL_NUMBER } from '../../cards/shuffle.ts';
import type { Sentences } from '../../engine/words.ts';
import { isUnderOtherRules } from '../../formats/deal-problem.ts';
import { type CommonProblem, doubledCards, gameName } from '../problem.ts';
import { clipped, shortList } from '../text.ts';
import { anyOfRank, cardName, counted, kindName, subject } from './cards.ts';

const grouped = (number: number): string => number.toLocaleString('nb');
const lineList = (lines: readonly number[]): string => `linje ${shortList(lines.map(String))}`;

const PILES = {
  stock: 'trekkbunke',
  waste: 'avleggsbunke',
  cells: 'friplasser',
  foundations: 'grunnbunker',
  removed: 'kort som er tatt bort',
};

export function onLines(line: number, lastLine?: number): string {
  return lastLine === undefined ? `Linje ${line}` : `Linje ${line}–${lastLine}`;
}

export const problems: Sentences<CommonProblem> = {
  'game-won': () => 'Kabalen har allerede gått opp.',
  'nothing-to-turn': () => 'Det er ingen flere kort å snu.',
  'no-passes-left': ({ passes }) =>
    `Trekkbunken er brukt opp. Du får bare gå gjennom den ${passes === 1 ? 'én gang' : `${passes} ganger`}.`,
  'card-face-down': () => 'Det kortet er ikke snudd ennå. Flytt kortene oppå det først.',
  'card-in-stock': () => 'Det kortet ligger i trekkbunken. Det må snus først.',
  'card-under-waste': () => 'Du kan bare bruke det øverste kortet i avleggsbunken.',
  'no-such-column': ({ columns }) => `Den kolonnen finnes ikke. De har nummer fra 1 til ${columns}.`,
  'card-covered': ({ card }) => `Det ligger kort oppå ${cardName(card)}. Flytt dem først.`,
  'already-there': ({ card }) => `${subject(card)} er allerede på plass.`,
  'no-place': ({ card }) => {
    const needs = rankOf(card) === KING ? 'en tom kolonne' : kindName(rankOf(card) + 1, !isRed(card));
    return `${subject(card)} passer ikke noe sted ennå. Kortet trenger ${needs}.`;
  },
  'needs-king': () => 'Bare en konge kan ligge i en tom kolonne.',
  'wrong-rank': ({ host }) =>
    rankOf(host) === ACE
      ? 'Kortet må være ett lavere, og ingenting er lavere enn et ess.'
      : `Kortet må være ett lavere. På ${cardName(host)} passer ${kindName(rankOf(host) - 1, !isRed(host))}.`,
  'wrong-colour': ({ host }) =>
    `Annethvert kort skal være rødt og svart. På ${cardName(host)} passer ${kindName(rankOf(host) - 1, !isRed(host))}.`,
  'foundation-order': ({ next }) =>
    rankOf(next) === ACE
      ? `En grunnbunke begynner med et ess. ${subject(next)} må opp først.`
      : `Grunnbunken bygges oppover, ett kort om gangen. Nå er det ${cardName(next)} sin tur.`,
  'needs-unknown-card': () => 'Det kommer an på et kort som ikke er kjent.',
  'foreign-move': () => 'Det trekket finnes ikke i denne kabalen.',
  'stays-home': () => 'Kort som er lagt opp eller tatt bort, blir der de er.',
  'foreign-rule': ({ name }) => `Den kabalen har ikke «${name}».`,
  misshapen: ({ part }) => `Slik kan ikke «${part}» være i denne kabalen.`,

  'illegal-move': ({ number, move }) => `Trekk ${number} (${move}) er ikke lov.`,
  'not-a-move': ({ number, text }) =>
    `Trekk ${number}, «${clipped(text)}», er ikke et trekk. Trekk skrives slik: d, 8H-3 eller AS-f.`,
  'not-a-card': ({ number, text }) =>
    `Kort ${number}, «${clipped(text)}», er ikke et kort. Kort skrives slik: AS, 7H eller TD.`,
  'not-a-deck': (problem) => {
    const { count, missing } = problem;
    if (isUnderOtherRules(problem))
      return `Dette er kortene til ${gameName(problem, 'nb')}, men du har valgt andre regler.`;
    const doubled = doubledCards(problem, lineList);
    return [
      count === (problem.wanted ?? 52)
        ? problem.wanted
          ? 'Dette er ikke kortene til denne kabalen.'
          : 'En kortstokk har ett av hvert kort.'
        : `Kortstokken har ${count} kort, ikke ${problem.wanted ?? 52}.`,
      doubled.length > 0 ? ` Flere ganger: ${shortList(doubled)}.` : '',
      missing.length > 0 && count > 0 ? ` Mangler: ${shortList(missing)}.` : '',
    ].join('');
  },
  'stock-too-large': ({ count }) =>
    `Trekkbunken og avleggsbunken har ${count} kort. De kan ikke ha flere enn 24.`,
  'not-a-position': ({ text }) => `«${clipped(text)}» er ikke en stilling.`,
  'column-count': ({ count, wanted = 7 }) => `Det skal være ${wanted} kolonner, ikke ${count}.`,
  'too-many-face-down': ({ column, count, most = 6 }) =>
    `Kolonne ${column} har ${counted(count, 'skjult', 'skjulte')} kort. Den kan ikke ha ${most === 0 ? 'noen' : `flere enn ${most}`}.`,
  'column-too-long': ({ column, count, most }) =>
    `Kolonne ${column} har ${count} kort. Den kan ikke ha flere enn ${most}.`,
  'top-face-down': ({ column }) => `Det øverste kortet i kolonne ${column} er ikke snudd.`,
  'broken-run': ({ column, card, host }) =>
    `${subject(card)} kan ikke ligge åpent på ${cardName(host)} i kolonne ${column}.`,
  'unknown-in-run': ({ column }) => `Alle de åpne kortene i kolonne ${column} må være kjent.`,
  'set-in-column': ({ column }) => `Kolonne ${column} slutter med en ferdig rekke. Den ville vært tatt bort.`,
  'gap-in-figure': ({ row, number }) =>
    `Kort nummer ${number} i rad ${row} kan ikke være borte når det ligger et kort oppå.`,
  'no-such-pile': ({ pile }) => `Denne kabalen har ingen ${PILES[pile]}.`,
  'too-few-cells': ({ most }) =>
    `Med disse reglene er det ${counted(most, 'friplass', 'friplasser')}, med plass til ett kort på hver.`,
  'stock-size': ({ count, most, row }) =>
    `Trekkbunken har ${count} kort. Den har plass til ${most}${row ? `, i hele rader på ${row}` : ''}.`,
  'waste-empty': () => 'Det øverste kortet i avleggsbunken mangler.',
  'broken-sets': () => 'I denne kabalen tas kort bare bort som hele rekker, fra ess til konge.',
  unpaired: ({ rank }) =>
    `Kortene tas bort parvis, men det blir ${anyOfRank(rank)} eller ${anyOfRank(KING - rank)} til overs.`,
  'never-leaves': ({ card }) => `${subject(card)} mangler, og det kortet kan aldri tas bort.`,
  'no-such-pass': ({ pass }) => `Med disse reglene finnes ikke gjennomgang nummer ${pass}.`,
  'deal-too-large': ({ limit }) =>
    `Dette er for langt til å være én utdeling. Grensen er ${grouped(limit)} byte.`,
  'too-many-moves': ({ moves, characters }) =>
    `Trekklisten er for lang. Grensen er ${grouped(moves)} trekk og ${grouped(characters)} tegn.`,
  'bad-deal-number': ({ text, last = LAST_DEAL_NUMBER }) =>
    `«${clipped(text)}» er ikke nummeret på en utdeling. De går fra 1 til ${grouped(last)}.`,
  'deal-and-deck': () =>
    'Den peker på mer enn én kabal. Den kan ha et utdelingsnummer, en kortstokk eller en stilling, men ikke flere av dem.',
  'needs-cards': ({ name }) => `«${name}» kan ikke brukes uten kortene det gjelder.`,
  'repeated-setting': ({ name }) => `«${name}» står flere ganger, med ulike verdier.`,
  'bad-setting': ({ name, text, allowed }) =>
    `«${name}» kan ikke være «${clipped(text)}». Mulige verdier: ${allowed.join(', ')}.`,
  'record-too-new': () => 'En lagret kabal er fra en nyere versjon. Den ligger urørt.',
  'record-damaged': () => 'En lagret kabal kunne ikke leses. Den er lagt til side.',
};
