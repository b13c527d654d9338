// Solvitaire's JSON. Every pile runs from its bottom, and a suit in lower case marks a face-down card.
import { cardOf, type Suit } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import type { Known } from '../../engine/layout.ts';
import { hasWaste, type Outline } from '../../engine/outline.ts';
import type { DealProblem } from '../deal-problem.ts';
import { type JsonField, type JsonValue, listNamed, pileNameOf } from '../json-piles.ts';
import { spellCards } from '../spelling/cards.ts';
import { type TextLine, tidied, wordsOf } from '../spelling/words.ts';
import type { PositionText } from './any-game.ts';
import { type ListedCard, positionFrom } from './piles.ts';

type Key = 'tableau piles' | 'stock' | 'waste' | 'hole' | 'cells' | 'foundations';

/** Solvitaire prints an empty pile as an empty string. */
const isNothing = (value: JsonValue): boolean =>
  'text' in value && (value.text === 'null' || value.text === '');
const isText = (value: JsonValue): value is TextLine => 'text' in value;

export function jsonKeysOf(outline: Outline): Key[] {
  const has: Record<Key, boolean> = {
    'tableau piles': true,
    stock: outline.stock > 0,
    waste: hasWaste(outline),
    hole: outline.home === 'waste',
    cells: outline.cells !== undefined,
    foundations: outline.home !== 'waste',
  };
  return (Object.keys(has) as Key[]).filter((key) => has[key]);
}

export function jsonPosition(given: readonly JsonField[]): PositionText {
  const fields = given.filter(({ name, value }) => pileNameOf(name) === 'tableaupiles' || !isNothing(value));
  const count = listNamed(fields, 'tableaupiles', 'tableau', 'columns', 'cascades')?.length;
  return {
    hasPilesOf: ({ tableau, stock, home }) =>
      count === tableau.length &&
      (stock > 0 || !listNamed(fields, 'stock')?.length) &&
      (home === 'waste' || !listNamed(fields, 'hole')),
    read(referee, rules) {
      const outline = referee.outline(rules);
      const read = pilesIn(fields, outline);
      if (!read.ok) return read;
      const pile = (key: Key): ListedCard[] => read.value.get(key)?.flat() ?? [];
      const hides = outline.tableau.some(({ mostFaceDown, spot }) => mostFaceDown > 0 && !spot);
      const piles = {
        tableau: (read.value.get('tableau piles') ?? []).map((cards) =>
          hides ? cards : cards.map(({ card, line }) => ({ card, line })),
        ),
        stock: pile('stock').toReversed(),
        waste: [...pile('waste'), ...pile('hole')],
        home: pile('foundations'),
        cells: read.value.get('cells') ?? [],
        pass: 1,
        marksByCase: hides,
        mayLackSpent: listNamed(given, 'stock') !== undefined,
      };
      return positionFrom(piles, referee, rules);
    },
  };
}

function pilesIn(
  fields: readonly JsonField[],
  outline: Outline,
): Result<Map<Key, ListedCard[][]>, DealProblem> {
  const keys = jsonKeysOf(outline);
  const piles = new Map<Key, ListedCard[][]>();
  let number = 0;
  for (const { name, value } of fields) {
    const about = { name: name.text, line: name.line };
    const key = keys.find((known) => known.replace(' ', '') === pileNameOf(name));
    if (key === undefined) return fail({ code: 'unknown-pile', ...about, known: keys });
    if (piles.has(key)) return fail({ code: 'repeated-pile', ...about });
    const lists = listsOf(key, value);
    if (lists === undefined) return fail({ code: 'not-a-pile', ...about });
    const read = lists.map((): ListedCard[] => []);
    for (const [at, list] of lists.entries()) {
      for (const item of list) {
        const card = cardIn(item);
        number++;
        if (card === undefined) return fail({ code: 'not-a-card', ...item, number });
        read[at]!.push({ card, line: item.line, isFaceDown: /\w[cdhs]\s*$/u.test(item.text) });
      }
    }
    piles.set(key, read);
  }
  return ok(piles);
}

/** Solvitaire reads the foundations and the cells as one list of cards, and prints them as a list of piles. */
function listsOf(key: Key, value: JsonValue): TextLine[][] | undefined {
  if (isText(value)) return isNothing(value) ? [] : key === 'hole' ? [[value]] : undefined;
  const canBeFlat = key === 'foundations' || key === 'cells';
  const lists = (canBeFlat || key === 'tableau piles' ? value.items : [value]).map((list) => {
    if (isText(list)) return isNothing(list) ? [] : canBeFlat ? [list] : undefined;
    return list.items.every(isText) ? [...list.items] : undefined;
  });
  return lists.every((list) => list !== undefined) ? lists : undefined;
}

function cardIn({ line, text }: TextLine): Known | undefined {
  // Solvitaire also numbers the ace and the court cards.
  const [, rank, suit] = /^(1[123]?)([CDHS])$/iu.exec(text) ?? [];
  if (suit !== undefined) return cardOf(Number(rank), suit.toUpperCase() as Suit);
  const cards = spellCards(wordsOf([{ line, text: tidied(text) }]));
  return cards.ok && cards.value.length === 1 ? cards.value[0]!.card : undefined;
}
