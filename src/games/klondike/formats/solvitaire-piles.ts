import { type Card, cardOf, type Suit } from '../../../cards/card.ts';
import { fail, ok, type Result } from '../../../cards/result.ts';
import { type JsonField, type JsonValue, pileNameOf } from '../../../formats/json-piles.ts';
import { spellCards } from '../../../formats/spelling/cards.ts';
import { type TextLine, tidied, wordsOf } from '../../../formats/spelling/words.ts';
import type { CardOnLine } from '../../../formats/whole-deck.ts';
import type { TextProblem } from '../codes.ts';

export interface PileCard extends CardOnLine {
  readonly isFaceDown: boolean;
}

const PILE_NAMES = ['tableaupiles', 'stock', 'waste', 'foundations'] as const;
type PileName = (typeof PILE_NAMES)[number];

/** Each field as a list of piles, bottom card first, in the order of the text. */
export type Piles = Map<PileName, PileCard[][]>;

export function readPiles(fields: readonly JsonField[]): Result<Piles, TextProblem> {
  const piles: Piles = new Map();
  let number = 0;
  for (const { name: key, value } of fields) {
    const about = { name: key.text, line: key.line };
    const name = PILE_NAMES.find((known) => known === pileNameOf(key));
    if (name === undefined) return fail({ code: 'unknown-pile', ...about });
    if (piles.has(name)) return fail({ code: 'repeated-pile', ...about });
    const lists = listsOf(name, value);
    if (lists === undefined) return fail({ code: 'not-a-pile', ...about });
    const read = lists.map((): PileCard[] => []);
    for (const [at, list] of lists.entries()) {
      for (const item of list) {
        const card = cardIn(item);
        number++;
        if (card === undefined) return fail({ code: 'not-a-card', ...item, number });
        read[at]!.push({ card, line: item.line, isFaceDown: /\w[cdhs]\s*$/u.test(item.text) });
      }
    }
    piles.set(name, read);
  }
  return ok(piles);
}

/** Solvitaire's own files have the foundations both as one list and as four. */
function listsOf(name: PileName, value: JsonValue): TextLine[][] | undefined {
  if ('text' in value) return value.text === 'null' ? [] : undefined;
  const isNested = name === 'tableaupiles' || (name === 'foundations' && !textsOf(value));
  const lists = (isNested ? value.items : [value]).map((list) => textsOf(list));
  return lists.every((list) => list !== undefined) ? lists : undefined;
}

function textsOf(value: JsonValue): TextLine[] | undefined {
  return 'items' in value && value.items.every((item) => 'text' in item) ? [...value.items] : undefined;
}

function cardIn({ line, text }: TextLine): Card | undefined {
  // Solvitaire also numbers the ace and the court cards.
  const [, rank, suit] = /^(1[123]?)([CDHS])$/iu.exec(text) ?? [];
  if (suit !== undefined) return cardOf(Number(rank), suit.toUpperCase() as Suit);
  const cards = spellCards(wordsOf([{ line, text: tidied(text) }]));
  return cards.ok && cards.value.length === 1 ? cards.value[0]!.card : undefined;
}
