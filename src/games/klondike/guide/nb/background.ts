import type { Section, Topic } from '../../../../wording/guide/page.ts';

const answer = (title: string, text: string): Topic => ({ kind: 'topic', title, blocks: [text] });

export const questions: Section = {
  id: 'questions',
  title: 'Spørsmål og svar',
  blocks: [
    answer(
      'Kan alle kabaler gå opp?',
      'Nei, noen er umulige fra første kort. Vil du være sikker på å få en som kan gå opp, velger du «Lett», «Middels» eller «Vanskelig» under «Ny kabal».',
    ),
    answer(
      'Var det min feil at den ikke gikk opp?',
      'Ofte ikke. Et fornuftig trekk kan vise seg å være galt når kortene blir snudd. Knappen «Går den opp?» ser på de skjulte kortene. Der kan du få se løsningen eller gå tilbake til sist kabalen kunne gå opp. «Analyse», under «Meny», går gjennom trekkene dine.',
    ),
    answer(
      'Kikker hintene på de skjulte kortene?',
      'Nei. «Hint» og «Trener» vet bare det du selv har fått se. Derfor kan også de ha uflaks.',
    ),
    answer(
      'Må jeg flytte et kort når det passer?',
      'Nei, du kan alltid la være. Noen ganger er det lurest å vente.',
    ),
    answer(
      'Kan jeg flytte bare en del av en sekvens?',
      'Ja. Ta tak hvor du vil blant de åpne kortene, og ta med dem som ligger oppå. Det er nyttig når kortet under skal opp på grunnbunken.',
    ),
    answer(
      'Kan jeg ta et kort ned igjen fra grunnbunken?',
      'Ikke slik kabalen læres bort i Norge. Med reglene fra Windows er det lov, og i spillet kan du slå på «Hente ned» før du begynner.',
    ),
    answer(
      'Hvor lang tid tar det, og hvem passer det for?',
      'Regn med 10 til 20 minutter. Barn får det gjerne til fra de er sju–åtte år.',
    ),
    answer(
      'Kan to legge den samme kabalen?',
      'Ja. Velg «Dagens kabal» begge to, eller send lenken til utdelingen fra «Del» i menyen.',
    ),
  ],
};

export const history: Section = {
  id: 'history',
  title: 'Litt historie',
  blocks: [
    'Hos oss har kabalen navn etter de sju kolonnene. På engelsk heter den Klondike, og den har også vært kalt Canfield og American Patience. Reglene sto på trykk for første gang i 1907, i spilleboka Hoyle’s Games, under navnet Seven-Card Klondike.',
    'Mange forteller at den stammer fra gullrushet i Yukon. Det er en god historie, men ingen har kunnet bevise den.',
    'Fra 1990 fulgte kabalen med Windows fra Microsoft, og da kunne man legge den uten å eie en kortstokk.',
  ],
};
