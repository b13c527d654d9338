import { ACE, type Card, isRed, KING, rankOf, suitOf } from '../../cards/card.ts';
import type { Doubt } from '../../formats/deal-problem.ts';
import type { GameId } from '../../games/registry.ts';
import { doubledCards, type ProblemWords, putInWords } from '../problem.ts';
import { capitalised, clipped, shortList } from '../text.ts';
import { anyOfRank, cardName, kindName, SUIT_NAMES } from './cards.ts';

const subject = (card: Card): string => capitalised(cardName(card));
const grouped = (number: number): string => number.toLocaleString('nb');
const lineList = (lines: readonly number[]): string => `linje ${shortList(lines.map(String))}`;

const inSuits = (suits: number | undefined): string =>
  suits ? ` med ${suits === 1 ? 'én farge' : `${suits} farger`}` : '';

const GAME_NAMES: Readonly<Record<GameId, string>> = {
  klondike: 'sjuerkabal',
  freecell: 'FreeCell',
  spider: 'edderkoppkabal',
  pyramid: 'pyramidekabal',
};

const DOUBTS: Readonly<Record<Doubt, string>> = {
  'rows-or-columns':
    'Kortene kan leses både rad for rad og kolonne for kolonne, og det gir to ulike utdelinger. Gi hver rad eller kolonne sin linje, og begynn linjene med «Rad 1:», «Rad 2:» og så videre, eller med «Kolonne 1:», «Kolonne 2:».',
  'stock-first-or-last':
    'De første kortene kan være trekkbunken, eller de første som legges på bordet. Hvis de legges først, skriver du hele kortstokken på én linje. Ellers setter du «Trekkbunke:» foran dem og gir hver rad eller kolonne sin linje.',
  'stock-by-deal-or-column':
    'Trekkbunken har ti linjer med fem kort. Det kan være én linje for hver kolonne, eller kortene slik de deles ut. Skriv den som fem linjer med ti kort, én for hver rad som deles ut.',
  'top-first-or-last':
    'Teksten sier at det øverste kortet står først. Det kan være kortet som ligger fritt, eller det som står høyest på bordet. Skriv hver kolonne fra det innerste kortet, med det frie til slutt, og ta bort merknaden.',
  'dealt-or-piled':
    'Kortene ser ut til å stå bunke for bunke. Skriv dem slik de deles ut: rad for rad, med trekkbunken til slutt. Du kan også gi hver kolonne sin linje og sette «Trekkbunke:» foran trekkbunken.',
};

export function onLines(line: number, lastLine?: number): string {
  return lastLine === undefined ? `Linje ${line}` : `Linje ${line}–${lastLine}`;
}

function partnerOf(card: Card): string {
  return `${subject(card)} ${rankOf(card) === KING ? 'tas bort alene' : `trenger ${anyOfRank(KING - rankOf(card))}`}.`;
}

export const problems: ProblemWords = {
  'game-won': () => 'Kabalen har allerede gått opp.',
  'nothing-to-turn': () => 'Det er ingen flere kort å snu.',
  'no-passes-left': ({ passes }) =>
    `Trekkbunken er brukt opp. Du får bare gå gjennom den ${passes === 1 ? 'én gang' : `${passes} ganger`}.`,
  'card-face-down': () => 'Det kortet er ikke snudd ennå. Flytt kortene oppå det først.',
  'card-in-stock': () => 'Det kortet ligger i trekkbunken. Det må snus først.',
  'card-under-waste': () => 'Du kan bare bruke det øverste kortet i avleggsbunken.',
  'take-back-off': () => 'I denne kabalen kan du ikke hente kort ned fra grunnbunkene.',
  'not-a-target': () => 'Der kan du ikke legge kort. Prøv en kolonne eller en grunnbunke.',
  'no-such-column': ({ columns }) => `Den kolonnen finnes ikke. De har nummer fra 1 til ${columns}.`,
  'card-covered': ({ card }) => `Det ligger kort oppå ${cardName(card)}. Flytt dem først.`,
  'already-there': ({ card }) => `${subject(card)} er allerede på plass.`,
  'needs-king': () => 'Bare en konge kan ligge i en tom kolonne.',
  'no-place': ({ card }) => {
    const needs = rankOf(card) === KING ? 'en tom kolonne' : kindName(rankOf(card) + 1, !isRed(card));
    return `${subject(card)} passer ikke noe sted ennå. Kortet trenger ${needs}.`;
  },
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
  'foreign-move': () => 'Det trekket finnes ikke i denne kabalen.',
  'stays-home': () => 'Kort som er lagt opp eller tatt bort, blir der de er.',
  'no-free-cell': () => 'Alle fire friplassene er opptatt.',
  'cell-taken': () => 'Det er bare plass til ett kort på en friplass.',
  'run-too-long': ({ cards, most }) =>
    `Det er ${cards} kort, og med de ledige plassene du har, kan du bare flytte ${most}.`,
  'column-empty': () => 'Alle kolonnene må ha et kort før du kan dele ut en ny rad.',
  'only-columns': () => 'Kort kan bare legges i en kolonne. En ferdig rekke går ut av seg selv.',
  'card-not-there': ({ card }) => `${subject(card)} ligger ikke åpent der.`,
  'ambiguous-source': ({ card }) =>
    `Mer enn én ${cardName(card)} kan flyttes. Skriv kolonnen først, som i 5:${card}-3.`,
  'not-one-suit': ({ card }) =>
    `Kortene oppå ${cardName(card)} er ikke en sekvens i ${SUIT_NAMES[suitOf(card)]}, så de kan ikke flyttes samlet.`,
  'not-one-lower': ({ host }) =>
    rankOf(host) === ACE
      ? 'Ingenting er lavere enn et ess.'
      : `Kortet må være ett lavere. På ${cardName(host)} passer ${anyOfRank(rankOf(host) - 1)}.`,
  'needs-higher': ({ card }) =>
    `${subject(card)} passer ikke noe sted ennå. Kortet trenger ${rankOf(card) === KING ? '' : `${anyOfRank(rankOf(card) + 1)} eller `}en tom kolonne.`,
  'not-thirteen': ({ card }) => `Et par må bli 13 til sammen. ${partnerOf(card)}`,
  'choose-partner': ({ card }) => `Velg et kort til. ${partnerOf(card)}`,
  'foreign-rule': ({ name }) => `Den kabalen har ikke «${name}».`,
  misshapen: ({ part }) => `Slik kan ikke «${part}» være i denne kabalen.`,

  'illegal-move': ({ number, move, cause }) =>
    `Trekk ${number} (${move}) er ikke lov. ${putInWords(problems, cause)}`,
  'not-a-move': ({ number, text }) =>
    `Trekk ${number}, «${clipped(text)}», er ikke et trekk. Trekk skrives slik: d, 8H-3 eller AS-f.`,
  'not-a-card': ({ number, text }) =>
    `Kort ${number}, «${clipped(text)}», er ikke et kort. Kort skrives slik: AS, 7H eller TD.`,
  'not-a-deck': (problem) => {
    const { count, missing } = problem;
    if ('suits' in problem)
      return `Dette er kortene til edderkoppkabal${inSuits(problem.suits)}, men du har valgt et annet antall farger.`;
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
  'not-a-position': ({ text }) => `«${clipped(text)}» er ikke en stilling.`,
  'column-count': ({ count }) => `Det skal være 7 kolonner, ikke ${count}.`,
  'stock-too-large': ({ count }) =>
    `Trekkbunken og avleggsbunken har ${count} kort. De kan ikke ha flere enn 24.`,
  'too-many-face-down': ({ column, count }) =>
    `Kolonne ${column} har ${count} skjulte kort. Den kan ikke ha flere enn 6.`,
  'top-face-down': ({ column }) => `Det øverste kortet i kolonne ${column} er ikke snudd.`,
  'broken-run': ({ column, card, host }) => `${card} kan ikke ligge åpent på ${host} i kolonne ${column}.`,
  'no-such-pass': ({ pass }) => `Med disse reglene finnes ikke gjennomgang nummer ${pass}.`,
  'no-deal': () => 'Det er ingen kort å lese.',
  'several-deals': ({ count }) =>
    `Her begynner en ny utdeling. Det er ${count} i alt, og bare én kan brukes.`,
  'deal-too-large': ({ limit }) =>
    `Dette er for langt til å være én utdeling. Grensen er ${grouped(limit)} byte.`,
  'too-many-moves': ({ moves, characters }) =>
    `Trekklisten er for lang. Grensen er ${grouped(moves)} trekk og ${grouped(characters)} tegn.`,
  'half-a-card': ({ number, text }) =>
    `Kort ${number}, «${clipped(text)}», er bare et halvt kort. Det må ha både farge og verdi.`,
  'ambiguous-card': ({ number, text }) =>
    `Kort ${number}, «${text}», kan være både kløver dame og ruter konge, siden fargene har både norske og engelske bokstaver. Skriv ♣D eller ♦K.`,
  'ambiguous-order': ({ doubt = 'dealt-or-piled' }) => DOUBTS[doubt],
  'other-game': ({ game, orGame, suits, mayBeWrapped }) =>
    `Dette er satt opp som ${GAME_NAMES[game]}${inSuits(suits)}${orGame ? ` eller ${GAME_NAMES[orGame]}` : ''}, men du har valgt en annen kabal.` +
    (mayBeWrapped ? ' Hvis det bare er kortene slik de deles ut, kan du skrive dem på én linje.' : ''),
  'game-under-way': ({ game }) =>
    `Dette er en påbegynt ${GAME_NAMES[game]}. ` +
    (game === 'klondike'
      ? 'Fra et oppsett kan bare en ny utdeling leses. En påbegynt kabal kan skrives i JSON-formatet til Solvitaire.'
      : 'Den kan bare leses slik kortene lå før første trekk.'),
  'unread-json': ({ game }) =>
    `Dette er JSON for ${GAME_NAMES[game]}, og bare sjuerkabal kan leses fra JSON. Skriv utdelingen slik den ligger på bordet, eller alle kortene på én linje.`,
  'unknown-shape': ({ game, lengths }) =>
    `Kortene står i grupper på ${shortList(lengths.map(String))}, og slik ser ikke en ny utdeling ut i ${GAME_NAMES[game]}. En påbegynt kabal kan ikke leses fra et oppsett. Hvis det er kortene slik de deles ut, kan du skrive dem på én linje.`,
  'long-columns': ({ game, columns }) =>
    `De lange kolonnene er nummer ${shortList(columns.map(String))}. Her deles ${GAME_NAMES[game]} ut med de fire første lengst, så bordet kan ikke legges opp slik det står. ` +
    'Flytt de lange kolonnene først. Da blir kabalen den samme.',
  'misplaced-marks': ({ game }) =>
    `Merkene for skjulte kort passer ikke med en ny utdeling i ${GAME_NAMES[game]}. Skriv hver kolonne fra det innerste kortet, og la bare det siste være åpent.`,
  'list-number': ({ text, expected }) =>
    `Listen er nummerert, men det står «${clipped(text)}» der nummer ${expected} skulle stått.`,
  'digit-count': ({ count }) => `Det er ${count} sifre, ikke 156. Hvert kort har tre, som 072 for 7D.`,
  'not-pysol': ({ card }) =>
    `${card} står på feil sted. PySol har 24 kort etter «Talon:», og kolonner på 1 til 7 kort der alle unntatt det siste står i < >.`,
  'bad-json': ({ text }) =>
    text === ''
      ? 'JSON-teksten slutter for tidlig.'
      : `JSON-teksten kan ikke leses fra og med «${clipped(text)}».`,
  'unknown-pile': ({ name }) =>
    `«${clipped(name)}» finnes ikke i denne kabalen. Den har «tableau piles», «stock», «waste» og «foundations».`,
  'repeated-pile': ({ name }) => `«${clipped(name)}» står flere ganger.`,
  'not-a-pile': ({ name }) =>
    `«${clipped(name)}» har feil form. En bunke er en liste med kort, og «tableau piles» er en liste med bunker.`,
  'face-down-on-face-up': ({ column, card }) =>
    `${card} kan ikke ligge skjult oppå et åpent kort i kolonne ${column}. Farge med liten bokstav betyr at kortet er skjult.`,
  'broken-foundation': ({ card, needs }) => `${card} kan ikke ligge i grunnbunken før ${needs}.`,
  'needs-fresh-deal': ({ format }) =>
    `Formatet «${format}» har bare plass til en ny utdeling, og denne kabalen er påbegynt. Bruk «solvitaire» eller «position».`,
  'needs-klondike': ({ format }) => `Formatet «${format}» kan bare skrives for sjuerkabal.`,
  'needs-first-pass': ({ pass }) =>
    `Formatet «solvitaire» kan ikke vise at dette er gjennomgang nummer ${pass}. Bruk «position».`,
  'bad-deal-number': ({ text }) =>
    `«${clipped(text)}» er ikke nummeret på en utdeling. De går fra 1 til 999\u00A0999\u00A0999.`,
  'deal-and-deck': () =>
    'Den har mer enn én av disse: utdelingsnummer, kortstokk og stilling. Bare én kan spilles.',
  'needs-cards': ({ name }) => `«${name}» kan ikke brukes uten kortene det gjelder.`,
  'repeated-setting': ({ name }) => `«${name}» står flere ganger, med ulike verdier.`,
  'bad-setting': ({ name, text, allowed }) =>
    `«${name}» kan ikke være «${clipped(text)}». Mulige verdier: ${allowed.join(', ')}.`,
  'record-too-new': () => 'En lagret kabal er fra en nyere versjon. Den ligger urørt.',
  'record-damaged': () => 'En lagret kabal kunne ikke leses. Den er lagt til side.',
};
