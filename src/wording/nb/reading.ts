import type { Sentences } from '../../engine/words.ts';
import type { Doubt } from '../../formats/deal-problem.ts';
import { gameName, type ReadingProblem } from '../problem.ts';
import { clipped, shortList } from '../text.ts';

const nameOf = (game: string): string => gameName({ game }, 'nb');

const BOARD =
  'Gi hver kolonne en linje som begynner med «Kolonne 1:», «Kolonne 2:» og så videre, og sett skjulte kort i < >. Ligger kortene i rader, gir du hver rad en linje og skriver -- for kort som er borte. Sett navn på de andre bunkene, som «Trekkbunke:», «Avleggsbunke:» og «Grunnbunker:».';

const DOUBTS: Readonly<Record<Doubt, string>> = {
  'rows-or-columns':
    'Kortene kan leses både rad for rad og kolonne for kolonne, og det gir to ulike utdelinger. Gi hver rad eller kolonne sin linje, og begynn linjene med «Rad 1:», «Rad 2:» og så videre, eller med «Kolonne 1:», «Kolonne 2:».',
  'stock-first-or-last':
    'De første kortene kan være trekkbunken, eller de første som legges på bordet. Hvis de legges først, skriver du hele kortstokken på én linje. Ellers setter du «Trekkbunke:» foran dem og gir hver rad eller kolonne sin linje.',
  'top-first-or-last':
    'Teksten sier at det øverste kortet står først. Det kan være kortet som ligger fritt, eller det som står høyest på bordet. Skriv hver kolonne fra det innerste kortet, med det frie til slutt, og ta bort merknaden.',
  'dealt-or-piled':
    'Kortene ser ut til å stå bunke for bunke. Skriv dem slik de deles ut: rad for rad, med trekkbunken til slutt. Du kan også gi hver kolonne sin linje og sette «Trekkbunke:» foran trekkbunken.',
};

export const readingProblems: Sentences<ReadingProblem> = {
  'no-deal': () => 'Det er ingen kort å lese.',
  'several-deals': ({ count }) =>
    `Her begynner en ny utdeling. Det er ${count} i alt, og bare én kan brukes.`,
  'half-a-card': ({ number, text }) =>
    `Kort ${number}, «${clipped(text)}», er bare et halvt kort. Det må ha både farge og verdi.`,
  'ambiguous-card': ({ number, text }) =>
    `Kort ${number}, «${text}», kan være både kløver dame og ruter konge, siden fargene har både norske og engelske bokstaver. Skriv ♣D eller ♦K.`,
  'ambiguous-order': ({ doubt = 'dealt-or-piled' }) => DOUBTS[doubt],
  'other-game': ({ game, orGame, shownRules, mayBeWrapped }) =>
    `Dette er satt opp som ${gameName({ game, shownRules }, 'nb')}${orGame ? ` eller ${nameOf(orGame)}` : ''}, men du har valgt en annen kabal.` +
    (mayBeWrapped ? ' Hvis det bare er kortene slik de deles ut, kan du skrive dem på én linje.' : ''),
  'game-under-way': ({ game }) =>
    `Dette er en påbegynt ${nameOf(game)}, men det er uklart hvor kortene ligger. ${BOARD}`,
  'unknown-shape': ({ game, lengths }) =>
    `Kortene står i grupper på ${shortList(lengths.map(String))}, og slik ser ikke en ny utdeling ut i ${nameOf(game)}. Hvis det er kortene slik de deles ut, kan du skrive dem på én linje, med samme skille mellom alle. Hvis kabalen er påbegynt: ${BOARD}`,
  'misplaced-marks': ({ game }) =>
    `Merkene for skjulte kort passer ikke med en ny utdeling i ${nameOf(game)}. Skriv hver kolonne fra det innerste kortet, og la bare det siste være åpent.`,
  'list-number': ({ text, expected }) =>
    `Listen er nummerert, men det står «${clipped(text)}» der nummer ${expected} skulle stått.`,
  'bad-json': ({ text }) =>
    text === ''
      ? 'JSON-teksten slutter for tidlig.'
      : `JSON-teksten kan ikke leses fra og med «${clipped(text)}».`,
  'unknown-cards': () => 'Noen av kortene er ukjente, og her trengs alle.',
  'unknown-at-home': () => 'Kortene i grunnbunkene må være kjent.',
  'unclosed-mark': () => 'Det mangler en klamme, så det er uklart hvilke kort som er skjult.',
  'unread-pile': ({ text }) =>
    `Det er uklart hvilken bunke «${clipped(text)}» er. Begynn linjen med for eksempel «Trekkbunke:», «Avleggsbunke:» eller «Kolonne 1:», og skriv bare kort etter det.`,
  'unknown-pile': ({ name, known }) =>
    `«${clipped(name)}» finnes ikke i denne kabalen.${known ? ` Den har «${known.join('», «')}».` : ''}`,
  'repeated-pile': ({ name }) => `«${clipped(name)}» står flere ganger.`,
  'not-a-pile': ({ name }) =>
    `«${clipped(name)}» har feil form. En bunke er en liste med kort, og «tableau piles» er en liste med bunker.`,
  'face-down-on-face-up': ({ column, card }) =>
    `${card} kan ikke ligge skjult oppå et åpent kort i kolonne ${column}. Klammer, eller farge med liten bokstav, betyr at kortet er skjult.`,
  'hidden-on-face-up': ({ column }) =>
    `Et ukjent kort kan ikke ligge skjult oppå et åpent kort i kolonne ${column}.`,
  'broken-foundation': ({ card, needs }) => `${card} kan ikke ligge i grunnbunken før ${needs}.`,
  'needs-fresh-deal': ({ format }) =>
    `Formatet «${format}» har bare plass til en ny utdeling, og disse kortene ligger ikke slik de deles ut. Bruk «solvitaire», «pysol» eller «position».`,
  'needs-known-cards': ({ format }) =>
    `Formatet «${format}» kan ikke vise disse ukjente kortene. Bruk «position».`,
  'needs-first-pass': ({ pass }) =>
    `Formatet «solvitaire» kan ikke vise at dette er gjennomgang nummer ${pass}. Bruk «pysol» eller «position».`,
  'no-such-format': ({ format, game }) => `Formatet «${format}» kan ikke skrives for ${nameOf(game)}.`,
};
