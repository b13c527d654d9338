import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { describe, expect, it } from 'vitest';
import { deal, makeDeal, numberedDeck, parseDeal } from '../../src/index.ts';
import { kabal } from '../support/command.ts';
import { endOf, jsonLines, startPiped } from '../support/piped-command.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { SPELLINGS } from '../support/spellings.ts';
import { chunks, numbers, plain } from '../support/tables.ts';

const DECK = numberedDeck(42);
const [LINE, CELLS] = [DECK.join(' '), DECK.join()];
const deckLine = (number: number) => numberedDeck(number).join(' ');
const WIDE = numbers(52, 'card').join();
const MOVES = DECK.map((card) => `${card}-f`).join(' ');

describe('a row of a sheet', () => {
  const alphabetical = numbers(52, 'card').toSorted();
  const columns = deal(42).columns.map(({ faceDown, faceUp }) => [...faceDown, ...faceUp]);

  it.each([
    ['an id and a note', `deal-7,${LINE},AS is buried`],
    ['an id and a note that are cards', `id,deck,first\nD2,${LINE},AC`],
    ['semicolons and quotes', `"nr";"kort";"notat"\n"7";"${DECK.join(', ')}";"lett; ""spar ess"" først"`],
    [
      'commas in a cell between semicolons',
      `107;${DECK.map(SPELLINGS['Norwegian names']).join(', ')};går opp`,
    ],
    ['tabs and its solution', `id\tdeck\tmoves\n1\t${LINE}\t${MOVES}`],
    ['its solution and no header', `1\t${MOVES}\t${LINE}`],
    ['digits after a long id', `101,${valueOf(makeDeal(deal(42), 'digits'))}`],
    ['a note over two lines', `id,note,deck\n1,"first AS,\nthen KD",${LINE}`],
    ['a second deck under another name', `sorted,deck\n${DECK.toSorted().join(' ')},${LINE}`],
    ['a table in a cell', `id,deck\n1,"${plain([...columns, DECK.slice(28)])}"`],
    [
      'a cell for each pile',
      `id,${numbers(7, 'col').join()},stock\nx,${[...columns, DECK.slice(28)].map((pile) => pile.join(' ')).join()}`,
    ],
    ['a name that the header leaves out', `${WIDE}\nfirst,${CELLS}`],
    ['a cell for each card', `game 7,2026-01-05,${CELLS},"TC first, then AC"`],
    ['cards for an id and a note', `id,${WIDE},first\n3C,${CELLS},TC`],
    ['a header of bare numbers', `#,${numbers(52).join()}\n99,${CELLS}`],
    ['a header that looks like cards', `${numbers(52, 'c').join()}\n${CELLS}`],
    [
      'its cells sorted by name',
      `${alphabetical.join()}\n${alphabetical.map((name) => DECK[Number(name.slice(4)) - 1]).join()}`,
    ],
    ['comments around it', `# AS KD\n#${deckLine(1)}\n${LINE} # hard, with AS buried\n# the end`],
    ['a number sign for its id', `#12 ${LINE}`],
  ])('is read with %s', (_, text) => {
    expect(parseDeal(text), text).toEqual({ ok: true, value: deal(42) });
  });

  it.each([
    [`id,deck,note\n1,${LINE.slice(0, -3)},3C`, { code: 'not-a-deck', missing: ['3C'], line: 2 }],
    [`1,${LINE.slice(0, -3)},3C`, { code: 'not-a-deck', missing: ['3C'], line: 1 }],
    [`id,${WIDE},note\n1,${CELLS.slice(0, -2)},3C`, { code: 'not-a-deck', missing: ['3C'] }],
    [
      `id,tableau,stock\n1,${plain(chunks(DECK, 28)).replace('\n', ',')}`,
      { doubt: 'rows-or-columns', line: 2 },
    ],
    [`id,${WIDE.slice(6)}\n1,${CELLS.slice(3)}`, { code: 'not-a-deck', missing: ['TC'], line: 2 }],
    [`${CELLS},TC`, { code: 'not-a-deck', doubled: ['TC'] }],
    [`x,${CELLS.replace('5H', '5X')},easy`, { code: 'not-a-card', text: '5X', number: 3 }],
    [`x,${LINE.replace('5H', '5X')},easy`, { code: 'not-a-card', text: '5X', number: 3 }],
    [`1,${LINE},${deckLine(1)}`, { code: 'several-deals', count: 2 }],
    [`game,deck\nFreeCell,${LINE}`, { code: 'other-game', game: 'freecell', line: 2 }],
    [`${[...numbers(24, 'stock'), ...numbers(28, 'tableau')].join()}\n${CELLS}`, { code: 'ambiguous-order' }],
  ])('is refused with its cause %#', (text, problem) => {
    expect(errorOf(parseDeal(text)), text).toMatchObject(problem);
  });
});

describe('a file of deals', () => {
  const converted = async (input: string) => {
    const { stdout } = await endOf(startPiped(['convert', '-', '--to', 'deck', '--json']), input);
    return jsonLines(stdout);
  };

  it('keeps the numbers of its lines past a header, comments and long notes', async () => {
    const rows = [
      '# Made on Tuesday',
      'id;deck;note',
      `1;${deckLine(1)};"two`,
      'lines"',
      `# ${deckLine(2)}`,
      `3;${deckLine(3).slice(3)};`,
      `4;${deckLine(4)};"never closed`,
      `5;${deckLine(5)};AS`,
    ];
    expect(await converted(rows.join('\r\n'))).toEqual([
      { line: 3, text: deckLine(1) },
      { line: 6, error: expect.stringContaining('51 cards, not 52') },
      { line: 7, text: deckLine(4) },
      { line: 8, text: deckLine(5) },
    ]);
  });

  it('is answered row by row on other threads, by its header', async () => {
    const child = startPiped(['solve', '-', '--json', '--verdict-only', '--threads', '2']);
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    child.stdin.write(`${WIDE},first\n`);
    for (const line of [2, 3]) {
      child.stdin.write(`${CELLS},TC\n`);
      expect(JSON.parse((await answers.next()).value)).toMatchObject({ line, verdict: 'unwinnable' });
    }
    child.stdin.end();
    expect(await once(child, 'close')).toEqual([0, null]);
  });

  it('has no deal if it is all comments', async () => {
    const { stderr } = await endOf(startPiped(['solve', '-']), `# ${LINE}\n`);
    expect(stderr).toBe('error: There is no deal in standard input.\n');
  });
});

describe('a command that is given the table of another game', () => {
  const samples = 'tests/data/layouts';

  it.each([
    [['solve', `${samples}/freecell-columns-lost.txt`], 'use --game freecell.'],
    [['hint', `${samples}/pyramid-triangle.txt`], 'use --game pyramid.'],
    [['convert', `${samples}/spider-columns.txt`, '--to', 'deck'], 'use --game spider --suits 4.'],
    [['autoplay', `${samples}/spider-columns.txt`, '--game', 'spider'], 'use --suits 4.'],
    [['replay', '--deck', plain(chunks(DECK, 8)), '--moves', ''], 'use --game freecell.'],
  ])('says which flag to use %#', async (args, advice) => {
    expect(await kabal(...args)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(advice) });
  });

  it('reads it with that flag', async () => {
    const { stdout } = await kabal(
      'solve',
      `${samples}/freecell-columns-lost.txt`,
      '--game',
      'freecell',
      '--json',
    );
    expect(jsonLines(stdout)).toMatchObject([{ line: 1, verdict: 'unwinnable' }]);
  });
});
