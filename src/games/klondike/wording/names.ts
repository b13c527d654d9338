import type { Names } from '../../../engine/rule-book.ts';

const en: Names = {
  game: 'Klondike',
  about: 'The one everybody knows. Some luck, some skill.',
  presets: {
    classic: { name: 'Classic', help: 'One card at a time' },
    drawThree: { name: 'Draw three', help: 'Three cards at a time' },
    windows: { name: 'Windows', help: 'Three cards, score and time' },
    vegasOne: { name: 'Vegas 1', help: 'One card, one pass' },
    vegasThree: { name: 'Vegas 3', help: 'Three cards, three passes' },
    thoughtful: { name: 'Thoughtful', help: 'Every card is on show' },
  },
  rules: {
    draw: { name: 'Cards turned at a time' },
    passes: { name: 'Passes through the stock', values: { unlimited: 'Unlimited' } },
    takeBack: { name: 'Take-back', help: 'Cards may come down from the foundations.' },
    scoring: { name: 'Scoring', values: { none: 'None', standard: 'Standard', vegas: 'Vegas' } },
    timed: { name: 'Timed', help: 'Time and undo cost points, and a quick win earns a bonus.' },
    openCards: { name: 'Open cards', help: 'You can read every hidden card and the whole stock.' },
  },
  lessons: {
    'first-game': 'Your first game',
    'turn-early': 'Turn hidden cards early',
    'longest-first': 'The longest column first',
    'king-ready': 'Wait for a king',
    'keep-down': 'Keep a card down',
    'use-stock': 'Use the stock on purpose',
  },
};

const nb: Names = {
  game: 'Sjuer',
  about: 'Den alle kjenner. Litt flaks og litt list.',
  inSentence: () => 'sjuerkabal',
  presets: {
    classic: { name: 'Klassisk', help: 'Ett kort om gangen' },
    drawThree: { name: 'Snu tre', help: 'Tre kort om gangen' },
    windows: { name: 'Windows', help: 'Tre kort, poeng og tid' },
    vegasOne: { name: 'Vegas 1', help: 'Ett kort, én gjennomgang' },
    vegasThree: { name: 'Vegas 3', help: 'Tre kort, tre gjennomganger' },
    thoughtful: { name: 'Gjennomtenkt', help: 'Du ser alle kortene' },
  },
  rules: {
    draw: { name: 'Kort som snus om gangen' },
    passes: { name: 'Gjennomganger av trekkbunken', values: { unlimited: 'Ubegrenset' } },
    takeBack: { name: 'Hente ned', help: 'Kort kan hentes ned fra grunnbunkene.' },
    scoring: { name: 'Poeng', values: { none: 'Ingen', standard: 'Vanlig', vegas: 'Vegas' } },
    timed: { name: 'På tid', help: 'Tid og angring koster poeng, og en rask seier gir bonus.' },
    openCards: { name: 'Åpne kort', help: 'Du ser alle skjulte kort og hele trekkbunken.' },
  },
  lessons: {
    'first-game': 'Din første kabal',
    'turn-early': 'Snu skjulte kort tidlig',
    'longest-first': 'Lengste kolonne først',
    'king-ready': 'Vent på en konge',
    'keep-down': 'La kortet bli nede',
    'use-stock': 'Bruk trekkbunken lurt',
  },
};

export const names = { nb, en };
