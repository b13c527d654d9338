import { counted } from '../../../wording/nb/cards.ts';
import type { lessonWords as english } from './lessons-en.ts';

export const lessonWords: typeof english = {
  tour: {
    column: {
      lead: 'Dette er de sju kolonnene.',
      more: 'De fleste kortene er skjult. Dem skal du snu etter hvert.',
    },
    foundation: {
      lead: 'Dette er de fire grunnbunkene.',
      more: 'Får du alle kortene opp hit, fra ess til konge, har du vunnet.',
    },
    stock: { lead: 'Dette er trekkbunken.', more: 'Trykk på den når du vil ha et nytt kort.' },
    waste: {
      lead: 'Dette er avleggsbunken.',
      more: 'Her havner det nye kortet. Du kan alltid bruke det som ligger øverst.',
    },
  },
  rules: {
    ace: 'En grunnbunke begynner med et ess. Trykk på kortet med gul ring rundt.',
    home: 'I grunnbunkene legger du hjerter på hjerter og spar på spar: ess, to, tre …',
    build:
      'I kolonnene teller du nedover, med rødt på svart og svart på rødt. Trykk på kortet, eller dra det.',
    turn: 'Når du ikke har noe lurt å flytte, tar du et nytt kort.',
    'turn-over': 'Når trekkbunken er tom, trykker du der den lå. Da får du kortene tilbake.',
    waste: 'Det øverste kortet i avleggsbunken kan legges i en kolonne.',
    run: 'Kortene som ligger oppå, blir med.',
    king: 'Bare en konge får ligge i en tom kolonne.',
  },
  hiddenLeft: (cards) => `Bare ${counted(cards, 'skjult kort', 'skjulte kort')} igjen!`,
  choices: {
    'turn-early': {
      task: 'Begge de røde damene passer på spar konge, men det er bare plass til én. Hvilken velger du?',
      praise: 'Hjerter dame lå oppå skjulte kort. Damen i avleggsbunken kommer igjen senere.',
      regret:
        'Damen fra avleggsbunken snudde ingenting, og nå sitter hjerter dame fast oppå tre skjulte kort.',
    },
    'longest-first': {
      task: 'Begge de svarte damene kan legges på hjerter konge, og begge snur et kort. Hvilken flytter du?',
      praise: 'Spar dame sto i veien for fem kort, den andre bare for ett.',
      regret: 'Du fikk snudd ett kort, men de fem under spar dame får du aldri se.',
    },
    'king-ready': {
      task: 'Hjerter ni passer på kløver ti. Men har du en konge til kolonnen som blir tom? Hvis ikke, snur du heller fra trekkbunken.',
      praise: 'Du lot kløver ti ligge fritt, så den kunne legges opp.',
      regret: 'Ingen konge trengte den tomme kolonnen, og nå ligger nieren i veien for kløver ti.',
    },
    'keep-down': {
      task: 'Ruter knekt kan legges opp. Men har du bruk for knekten på bordet først?',
      praise: 'Tieren ligger på knekten, og nå kan hjerter ni flyttes.',
      regret: 'Uten knekten har ikke kløver ti noe sted å ligge, og da har ikke hjerter ni det heller.',
    },
    'use-stock': {
      task: 'Her snur du tre om gangen. De små kortene viser bunken i rekkefølge. Du trenger ruter seks, som aldri havner øverst. Snu til ruter dame, og ta den.',
      praise:
        'Kortene bak damen har rykket én plass fram. Neste gang du går gjennom bunken, kommer du til ruter seks.',
      regret: 'Hjerter dame var det siste kortet, så ingenting forskjøv seg. Ruter seks kommer aldri fram.',
    },
  },
};
