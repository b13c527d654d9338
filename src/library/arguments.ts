// A caller in plain JavaScript has no compiler to tell it which argument is wrong.
import * as v from 'valibot';
import { GAME_IDS } from '../games/books.ts';

interface Kind {
  readonly schema: v.GenericSchema;
  readonly wanted: string;
}

const STRINGS = v.array(v.string());
const KNOWN = v.array(v.nullable(v.string()));
const KINDS = {
  source: {
    schema: v.union([v.number(), STRINGS]),
    wanted: 'a deal number or a list of cards (parseDeck reads text)',
  },
  number: { schema: v.number(), wanted: 'a deal number' },
  rules: {
    schema: v.optional(
      v.pipe(
        v.custom((rules) => !(rules instanceof Map)),
        v.object({}),
      ),
    ),
    wanted: 'an object, such as { draw: 3 }',
  },
  position: { schema: v.object({ rules: v.object({}) }), wanted: 'a position, such as deal(42) gives' },
  sketch: {
    schema: v.object({
      rules: v.object({}),
      columns: v.array(v.object({ faceDown: KNOWN, faceUp: KNOWN })),
      foundations: v.object({}),
      stock: KNOWN,
      waste: KNOWN,
      pass: v.number(),
      cells: v.optional(v.array(KNOWN)),
      removed: v.optional(KNOWN),
    }),
    wanted: 'rules, columns, foundations, stock, waste and pass, such as parseSketch gives',
  },
  moves: { schema: v.array(v.unknown()), wanted: 'a list of moves (parseMoves reads text)' },
  deck: { schema: STRINGS, wanted: 'a list of cards' },
  text: { schema: v.string(), wanted: 'a string' },
  input: {
    schema: v.union([v.string(), v.custom((value) => ArrayBuffer.isView(value) && 'length' in value)]),
    wanted: 'the deal as a string, or as bytes in a Uint8Array',
  },
  problem: { schema: v.object({ code: v.string() }), wanted: 'the error of a Result' },
  language: { schema: v.nullish(v.string()), wanted: '"nb" or "en"' },
} satisfies Record<string, Kind>;
const OF_A_GAME = v.object({ rules: v.object({ game: v.picklist(GAME_IDS) }) });

type Name = keyof typeof KINDS;

/** Throws a RangeError that names the first argument of a wrong type. */
export function checkArguments(given: Partial<Record<Name, unknown>>): void {
  for (const [name, value] of Object.entries(given) as [Name, unknown][]) {
    if (!v.is(KINDS[name].schema, value)) throw wrongArgument(name, value);
  }
}

export function wrongArgument(name: Name, value: unknown): RangeError {
  return new RangeError(`The argument "${name}" takes ${KINDS[name].wanted}, not ${shown(value)}`);
}

/** Does work on a checked argument that is too large to check in depth each time. A part of a wrong type shows itself when it is used. */
export function blaming<Value>(name: 'position' | 'problem', value: unknown, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof TypeError ? wrongArgument(name, value) : error;
  }
}

/** The same for work that needs the position's game, but not that the position is a legal one. */
export function withPositionOrView<Value>(position: unknown, work: () => Value): Value {
  if (!v.is(OF_A_GAME, position)) throw wrongArgument('position', position);
  return blaming('position', position, work);
}

/** The same for work that needs every card. */
export function withPosition<Value>(position: unknown, work: () => Value): Value {
  return withPositionOrView(position, () => {
    refuseView(position as Piles);
    return work();
  });
}

type Tableau = readonly { readonly faceDown?: unknown }[];

export interface Piles {
  readonly stock?: unknown;
  readonly columns?: Tableau;
  readonly tableau?: Tableau;
}

/** A view has a count or nulls for its hidden cards, which the rules would play as if they were cards. */
export function refuseView({ stock, tableau = [], columns = tableau }: Piles): void {
  const hides = (pile: unknown): boolean =>
    typeof pile === 'number' || (Array.isArray(pile) && pile.includes(null));
  if (hides(stock) || columns.some(({ faceDown }) => hides(faceDown)))
    throw new RangeError('The argument "position" takes a position with all its cards, not a view');
}

/** `numbers.map(deal)` passes an index and the list too, and the index is then no second argument. */
export function isFromList(given: IArguments): boolean {
  return typeof given[1] === 'number' && Array.isArray(given[2]);
}

function shown(value: unknown): string {
  if (value === null || value === undefined || typeof value === 'number' || typeof value === 'boolean')
    return String(value);
  return `this ${Array.isArray(value) ? 'list' : typeof value}`;
}
