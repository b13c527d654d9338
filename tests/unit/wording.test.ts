import { describe, expect, it } from 'vitest';
import type { Move } from '../../src/engine/move.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { describeProblem } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import type { Problem } from '../../src/library/released-types.ts';
import { problems } from '../../src/wording/en/problems.ts';
import { readingProblems } from '../../src/wording/en/reading.ts';
import { chooseLanguage } from '../../src/wording/language.ts';
import { clockText } from '../../src/wording/text.ts';
import { type Sketch, sketch } from '../support/positions.ts';
import { errorOf } from '../support/results.ts';

const TABLE: Sketch = { columns: ['QC | 9H 8S', '7C', '5D', 'AH'], waste: '4S 6H', stock: 'JD', home: '2C' };

/** The code, a move that earns it, what differs from TABLE, and words of the English and the Norwegian. */
const ILLEGAL_MOVES: [string, Move, Sketch, string, string][] = [
  ['game-won', 'd', { home: 'KC KD KH KS' }, 'already won', 'gått opp'],
  ['nothing-to-turn', 'd', { stock: '', waste: '' }, 'no cards left', 'ingen flere kort'],
  ['no-passes-left', 'd', { stock: '', passes: 1 }, 'once', 'én gang'],
  ['no-passes-left', 'd', { stock: '', passes: 3, pass: 3 }, '3 times', '3 ganger'],
  ['card-face-down', 'QC-2', {}, 'face down', 'ikke snudd'],
  ['card-face-down', 'QC-2', { openCards: true }, 'face down', 'ikke snudd'],
  ['card-in-stock', 'JD-2', {}, 'in the stock', 'i trekkbunken'],
  ['card-under-waste', '4S-3', {}, 'top card', 'øverste kortet'],
  ['take-back-off', '2C-1', {}, 'Take-back is off', 'hente kort ned'],
  ['no-such-column', '6H-8', {}, '1 to 7', '1 til 7'],
  ['no-such-column', '6H-0', {}, '1 to 7', '1 til 7'],
  ['card-covered', '9H-f', {}, 'nine of hearts', 'hjerter ni'],
  ['card-covered', 'AC-1', { takeBack: true }, 'ace of clubs', 'kløver ess'],
  ['already-there', '8S-1', {}, 'eight of spades', 'Spar åtte'],
  ['already-there', '2C-f', { takeBack: true }, 'two of clubs', 'Kløver to'],
  ['needs-king', '6H-7', {}, 'Only a king', 'Bare en konge'],
  ['wrong-rank', '6H-1', {}, 'needs a red seven', 'passer en rød sjuer'],
  ['wrong-rank', '7C-4', {}, 'lower than an ace', 'lavere enn et ess'],
  ['wrong-colour', '7C-1', {}, 'needs a red seven', 'rødt og svart'],
  ['wrong-colour', 'AH-1', { columns: ['2D', 'AH'] }, 'a black ace', 'et svart ess'],
  ['foundation-order', '7C-f', {}, 'three of clubs is next', 'kløver tre'],
  ['foundation-order', '5D-f', {}, 'ace of diamonds must go up first', 'Ruter ess må opp først'],
];

const OTHER_PROBLEMS: [Problem, string, string][] = [
  [{ code: 'not-a-target' }, 'cannot go there', 'kan du ikke legge'],
  [{ code: 'no-place', card: '5D' }, 'a black six', 'en svart sekser'],
  [{ code: 'no-place', card: 'KD' }, 'an empty column', 'en tom kolonne'],
  [
    { code: 'illegal-move', number: 3, move: '6H-7', cause: { code: 'needs-king', card: '6H' } },
    'Move 3 (6H-7) is not allowed. Only a king',
    'Trekk 3 (6H-7) er ikke lov. Bare en konge',
  ],
  [{ code: 'not-a-move', number: 2, text: 'up' }, 'Move 2, "up"', 'Trekk 2, «up»'],
  [{ code: 'not-a-card', number: 9, text: 'x'.repeat(99) }, `9, "${'x'.repeat(24)}…"`, 'x…»'],
  [
    { code: 'not-a-deck', count: 52, doubled: ['AS'], missing: ['2S'] },
    'More than once: AS. Missing: 2S.',
    'Flere ganger: AS. Mangler: 2S.',
  ],
  [{ code: 'not-a-deck', count: 51, doubled: [], missing: ['2S'] }, '51 cards, not 52', '51 kort, ikke 52'],
  [{ code: 'bad-deal-number', text: '0' }, '"0" is not a deal number', '«0» er ikke nummeret'],
  [{ code: 'not-a-card', number: 1, text: '\u001B[32M7D' }, '"\uFFFD[32M7D"', '«\uFFFD[32M7D»'],
  [
    { code: 'other-game', game: 'spider', shownRules: { suits: 2 } },
    'Spider with 2 suits',
    'edderkoppkabal med 2 farger',
  ],
  [{ code: 'game-under-way', game: 'freecell' }, 'FreeCell that is under way', 'påbegynt FreeCell'],
  [{ code: 'unknown-shape', game: 'klondike', lengths: [3, 6] }, 'groups of 3, 6', 'grupper på 3, 6'],
  [{ code: 'long-columns', columns: [1, 4, 7, 8] }, '1, 4, 7, 8', '1, 4, 7, 8'],
  [{ code: 'misplaced-marks', game: 'klondike' }, 'face-down cards', 'skjulte kort'],
  [{ code: 'deal-and-deck' }, 'more than one', 'mer enn én'],
  [{ code: 'not-a-position', text: 'x' }, '"x" is not a position', '«x» er ikke en stilling'],
  [{ code: 'column-count', count: 6 }, '6 columns, not 7', '7 kolonner, ikke 6'],
  [{ code: 'stock-too-large', count: 25 }, 'hold 25 cards', 'har 25 kort'],
  [{ code: 'too-many-face-down', column: 2, count: 7 }, 'Column 2 has 7', 'Kolonne 2 har 7'],
  [{ code: 'top-face-down', column: 2 }, 'column 2 is face down', 'kolonne 2 er ikke snudd'],
  [
    { code: 'broken-run', column: 2, card: '2C', host: '9H' },
    'two of clubs cannot lie face up on the nine of hearts',
    'Kløver to kan ikke ligge åpent på hjerter ni',
  ],
  [{ code: 'no-such-pass', pass: 4 }, 'no pass 4', 'nummer 4'],
  [{ code: 'column-too-long', column: 2, count: 6, most: 5 }, 'more than 5', 'flere enn 5'],
  [{ code: 'unknown-in-run', column: 2 }, 'column 2 must all be known', 'kolonne 2 må være kjent'],
  [{ code: 'set-in-column', column: 2 }, 'a finished suit', 'en ferdig rekke'],
  [{ code: 'gap-in-figure', row: 3, number: 2 }, 'Card 2 in row 3', 'nummer 2 i rad 3'],
  [{ code: 'no-such-pile', pile: 'cells' }, 'no cells', 'ingen friplasser'],
  [{ code: 'too-few-cells', most: 1 }, '1 cell,', '1 friplass,'],
  [{ code: 'stock-size', count: 45, most: 50, row: 10 }, 'whole rows of 10', 'hele rader på 10'],
  [{ code: 'waste-empty' }, 'its top card', 'øverste kortet'],
  [{ code: 'broken-sets' }, 'whole suits', 'hele rekker'],
  [{ code: 'unpaired', rank: 6 }, 'a six or a seven', 'en sekser eller en sjuer'],
  [{ code: 'never-leaves', card: 'AS' }, 'ace of spades is missing', 'Spar ess mangler'],
  [{ code: 'unclosed-mark' }, 'bracket is missing', 'mangler en klamme'],
  [{ code: 'unknown-cards' }, 'are unknown', 'er ukjente'],
  [{ code: 'unknown-at-home' }, 'foundations must be known', 'grunnbunkene må være kjent'],
  [{ code: 'unread-pile', text: 'Wste: 8C' }, 'pile "Wste: 8C"', 'bunke «Wste: 8C»'],
  [{ code: 'unknown-pile', name: 'x', known: ['stock', 'hole'] }, '"stock", "hole".', '«stock», «hole».'],
  [{ code: 'needs-known-cards', format: 'digits' }, '"digits" cannot hold', '«digits» kan ikke vise'],
  [
    { code: 'bad-deal-number', text: '0', last: 2 ** 31 - 1 },
    '2,147,483,647',
    '2\u00A0147\u00A0483\u00A0647',
  ],
  [{ code: 'hidden-on-face-up', column: 2 }, 'An unknown card', 'Et ukjent kort'],
  [{ code: 'needs-unknown-card' }, 'not known', 'ikke er kjent'],
  [{ code: 'no-deal' }, 'no cards', 'ingen kort'],
  [{ code: 'several-deals', count: 3, line: 2 }, 'Line 2: A second deal', 'Linje 2: Her begynner'],
  [{ code: 'deal-too-large', limit: 65_536 }, '65,536 bytes', '65\u00A0536 byte'],
  [{ code: 'too-many-moves', moves: 20, characters: 500 }, '20 moves and 500', '20 trekk og 500'],
  [
    { code: 'not-a-deck', count: 53, doubled: ['AS'], missing: [], doubledOn: { AS: [1, 4] }, line: 4 },
    'AS (line 1, line 4)',
    'AS (linje 1, 4)',
  ],
  [{ code: 'half-a-card', number: 2, text: 'spar' }, '"spar", is only half', '«spar», er bare et halvt'],
  [{ code: 'ambiguous-card', number: 5, text: 'KD' }, 'K♦ or Q♣', '♣D eller ♦K'],
  [{ code: 'ambiguous-order', line: 1, lastLine: 8 }, 'Lines 1–8: The cards', 'Linje 1–8: Kortene'],
  [{ code: 'list-number', text: '8', expected: 7 }, '"8" where number 7', '«8» der nummer 7'],
  [{ code: 'digit-count', count: 155 }, '155 digits', '155 sifre'],
  [{ code: 'not-pysol', card: '7D' }, '7D is out of place', '7D står på feil sted'],
  [{ code: 'bad-json', text: '' }, 'ends too soon', 'slutter for tidlig'],
  [{ code: 'bad-json', text: ']' }, 'from "]" on', 'fra og med «]»'],
  [{ code: 'unknown-pile', name: 'cells' }, 'no "cells"', '«cells» finnes ikke'],
  [{ code: 'repeated-pile', name: 'stock' }, '"stock" is given more', '«stock» står flere'],
  [{ code: 'not-a-pile', name: 'stock' }, 'wrong shape', 'feil form'],
  [
    { code: 'face-down-on-face-up', column: 2, card: '7D' },
    '7D cannot lie face down',
    '7D kan ikke ligge skjult',
  ],
  [{ code: 'broken-foundation', card: '3H', needs: '2H' }, 'before 2H', 'før 2H'],
  [{ code: 'needs-fresh-deal', format: 'digits' }, '"digits" holds only', '«digits» har bare plass'],
  [{ code: 'no-such-format', format: 'pysol', game: 'spider' }, 'a game of Spider', 'for edderkoppkabal'],
  [{ code: 'stock-by-deal-or-column' }, 'ten lines of five', 'ti linjer med fem'],
  [{ code: 'needs-first-pass', pass: 2 }, 'pass 2', 'gjennomgang nummer 2'],
  [{ code: 'needs-cards', name: 'moves' }, '"moves" cannot', '«moves» kan ikke'],
  [{ code: 'foreign-rule', name: 'draw' }, 'has no "draw"', 'har ikke «draw»'],
  [{ code: 'misshapen', part: 'cells' }, 'such a "cells"', 'ikke «cells» være'],
  [{ code: 'foreign-move' }, 'no such move', 'finnes ikke'],
  [{ code: 'stays-home' }, 'stay there', 'blir der de er'],
  [{ code: 'no-free-cell' }, 'four cells are taken', 'friplassene er opptatt'],
  [{ code: 'no-such-cell', cells: 2 }, 'has only 2', 'har bare 2'],
  [{ code: 'cell-taken' }, 'only one card', 'ett kort på en friplass'],
  [{ code: 'run-too-long', cards: 5, most: 2 }, '5 cards, and the free cells', 'plass til å flytte 2'],
  [{ code: 'column-empty' }, 'Every column needs a card', 'må ha et kort'],
  [{ code: 'only-columns' }, 'only go on a column', 'bare legges i en kolonne'],
  [{ code: 'card-not-there', card: '8H' }, 'eight of hearts does not lie', 'Hjerter åtte er ikke blant'],
  [{ code: 'ambiguous-source', card: '8H' }, 'as in 5:8H-3', 'som i 5:8H-3'],
  [{ code: 'not-one-suit', card: '8H' }, 'not one run in its suit', 'på rad i hjerter'],
  [{ code: 'not-one-lower', host: '2H' }, 'needs any ace', 'passer bare et ess'],
  [{ code: 'needs-higher', card: '7H' }, 'any eight, or an empty column', 'en åtter eller en tom kolonne'],
  [{ code: 'needs-higher', card: 'KH' }, 'It needs an empty column', 'trenger en tom kolonne'],
  [{ code: 'not-thirteen', card: '6D' }, 'needs any seven', 'trenger en sjuer'],
  [{ code: 'choose-partner', card: 'QD' }, 'needs any ace', 'trenger et ess'],
  [{ code: 'not-a-deck', count: 52, doubled: [], missing: [], wanted: 104 }, 'not 104', 'ikke 104'],
  [{ code: 'repeated-setting', name: 'draw' }, '"draw" is given more', '«draw» står flere'],
  [{ code: 'bad-setting', name: 'draw', text: '2', allowed: ['1', '3'] }, 'It can be: 1, 3', 'verdier: 1, 3'],
  [{ code: 'record-too-new' }, 'newer version', 'nyere versjon'],
  [{ code: 'record-damaged' }, 'could not be read', 'kunne ikke leses'],
];

describe('problems', () => {
  it.each(ILLEGAL_MOVES)('explains %s for %s', (code, move, changes, english, norwegian) => {
    const problem = errorOf(klondike.play(sketch({ ...TABLE, ...changes }), move));
    expect(problem.code).toBe(code);
    expect(describeProblem(problem, 'en')).toContain(english);
    expect(describeProblem(problem, 'nb')).toContain(norwegian);
  });

  it.each(OTHER_PROBLEMS)('explains %j', (problem, english, norwegian) => {
    expect(describeProblem(problem, 'en')).toContain(english);
    expect(describeProblem(problem, 'nb')).toContain(norwegian);
  });

  it('has a case above for every code that is shared, or belongs to one of these games', () => {
    const covered = [...ILLEGAL_MOVES.map(([code]) => code), ...OTHER_PROBLEMS.map(([{ code }]) => code)];
    const own = ['klondike', 'freecell', 'spider', 'pyramid']
      .map((game) => gameOf({ game }))
      .flatMap(({ words, reader }) => [words.en.problems, reader.words?.en.problems ?? {}]);
    const codes = [problems, readingProblems, ...own].flatMap((list) => Object.keys(list));
    expect(new Set(covered)).toEqual(new Set(codes));
  });
});

describe('language', () => {
  it.each([
    [['nb-NO'], 'nb'],
    [['nn'], 'nb'],
    [['NO'], 'nb'],
    [['sv', 'nb', 'en'], 'nb'],
    [['en-GB', 'nb'], 'en'],
    [['nl', 'nog'], 'en'],
    [[], 'en'],
  ])('for a reader of %j is %s', (preferred, language) => {
    expect(chooseLanguage(preferred)).toBe(language);
  });
});

it('writes the clock with hours only when there are any', () => {
  expect([0, 59_999, 61_000, 3_600_000].map((ms) => clockText(ms))).toEqual([
    '0:00',
    '0:59',
    '1:01',
    '1:00:00',
  ]);
});
