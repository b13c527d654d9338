import { type Card, isRed, KING, ORDERED_DECK, rankOf, suitOf, SUITS } from '../../../cards/card.ts';
import { COLUMN_COUNT, type KlondikePosition, passesLeft } from '../position.ts';

/*
 * The two cards of one rank and colour are a "kind". A run can always hop between the two, so what lies on what
 * does not matter: a card of a kind can be uncovered, or built on, exactly when the kind has a vacancy, that is,
 * more cards face up than there are cards lying on them. That leaves few enough states to try them all.
 */
interface State {
  /** Foundation heights, in the order of SUITS. */
  readonly home: readonly number[];
  /** One bit for each card of the waste and stock that has left them. */
  readonly taken: number;
  readonly wasteSize: number;
  readonly passesLeft: number;
  /** One bit for each column whose lowest face-up card, its base, has left. */
  readonly emptied: number;
}

const STATES_PER_SLICE = 128;
/** Kings lie on empty columns, which are counted as the vacancies of this made-up kind. */
const EMPTY_COLUMN = KING * 2;

const kindOf = (card: Card): number => (rankOf(card) - 1) * 2 + (isRed(card) ? 1 : 0);
const hostKindOf = (kind: number): number => Math.min((kind ^ 1) + 2, EMPTY_COLUMN);
const suitIndexOf = (card: Card): number => SUITS.indexOf(suitOf(card));
const kindAt = (rank: number, suit: number): number => (rank - 1) * 2 + (suit === 1 || suit === 2 ? 1 : 0);

/** Whether no moves can turn a card or set a new high on the foundations. Yields often, to be run in slices. */
export function* searchStuck(position: KlondikePosition): Generator<void, boolean> {
  const pending: State[] = [
    {
      home: SUITS.map((suit) => position.foundations[suit]),
      taken: 0,
      wasteSize: position.waste.length,
      passesLeft: passesLeft(position),
      emptied: 0,
    },
  ];
  const seen = new Set<number>();
  for (let count = 1; pending.length > 0; count++) {
    const successors = expand(position, pending.pop()!);
    if (successors === 'turns-a-card') return false;
    for (const state of successors) {
      if (state.home.reduce((sum, height) => sum + height) > position.mostHome) return false;
      const key = keyOf(state, position.rules.draw);
      if (!seen.has(key)) pending.push(state);
      seen.add(key);
    }
    if (count % STATES_PER_SLICE === 0) yield;
  }
  return true;
}

/** Fits 53 bits: 14^4 * 2^24 * 2^7 * 25 * 3. */
function keyOf({ home, taken, emptied, wasteSize, passesLeft: left }: State, draw: number): number {
  const table = (home.reduce((key, height) => key * 14 + height) * 2 ** 24 + taken) * 2 ** 7 + emptied;
  if (left !== Infinity) return (table * 25 + wasteSize) * 3 + left;
  return table * 25 + (wasteSize % draw === 0 ? 0 : wasteSize);
}

function expand(position: KlondikePosition, state: State): State[] | 'turns-a-card' {
  const talon = [...position.waste, ...position.stock];
  const { vacancies, faceUp } = survey(position, talon, state);
  const successors: State[] = [];
  const hasHost = (kind: number): boolean => vacancies[hostKindOf(kind)]! > 0;
  const fitsHome = (card: Card): boolean => state.home[suitIndexOf(card)] === rankOf(card) - 1;
  const homeWith = (card: Card): number[] => state.home.with(suitIndexOf(card), rankOf(card));

  const bases = position.columns.map((column, index) =>
    state.emptied & (1 << index) ? undefined : column.faceUp[0],
  );
  for (const [index, base] of bases.entries()) {
    if (base === undefined) continue;
    const emptied = state.emptied | (1 << index);
    const before = successors.length;
    if (hasHost(kindOf(base))) successors.push({ ...state, emptied });
    if (fitsHome(base) && vacancies[kindOf(base)]! > 0) {
      successors.push({ ...state, emptied, home: homeWith(base) });
    }
    if (successors.length > before && position.columns[index]!.faceDown.length > 0) return 'turns-a-card';
  }
  for (const [suit, height] of state.home.entries()) {
    if (position.rules.takeBack && height > 0 && hasHost(kindAt(height, suit))) {
      successors.push({ ...state, home: state.home.with(suit, height - 1) });
    }
  }
  for (const { index, wasteSize, passesLeft: left } of reachable(talon.length, state, position.rules.draw)) {
    const card = talon[index]!;
    const lifted = {
      ...state,
      taken: state.taken | (1 << index),
      wasteSize: wasteSize - 1,
      passesLeft: left,
    };
    if (hasHost(kindOf(card))) successors.push(lifted);
    if (fitsHome(card)) successors.push({ ...lifted, home: homeWith(card) });
  }
  for (const card of faceUp) {
    if (fitsHome(card) && vacancies[kindOf(card)]! > 0 && !bases.includes(card)) {
      successors.push({ ...state, home: homeWith(card) });
    }
  }
  return successors;
}

/** The cards that are face up in the columns, and the vacancies of each kind. */
function survey(
  position: KlondikePosition,
  talon: readonly Card[],
  state: State,
): { vacancies: Int8Array; faceUp: Card[] } {
  const faceUp = [
    ...position.columns.flatMap((column) => column.faceUp),
    ...talon.filter((_, index) => state.taken & (1 << index)),
    ...ORDERED_DECK.filter((card) => rankOf(card) <= position.foundations[suitOf(card)]),
  ].filter((card) => rankOf(card) > state.home[suitIndexOf(card)]!);

  const vacancies = new Int8Array(EMPTY_COLUMN + 1);
  vacancies[EMPTY_COLUMN] = COLUMN_COUNT;
  for (const card of faceUp) {
    vacancies[kindOf(card)]!++;
    vacancies[hostKindOf(kindOf(card))]!--;
  }
  position.columns.forEach(({ faceUp: [base] }, index) => {
    if (base === undefined || state.emptied & (1 << index)) return;
    // A base takes up its column, not a host.
    vacancies[hostKindOf(kindOf(base))]!++;
    vacancies[EMPTY_COLUMN]!--;
  });
  return { vacancies, faceUp };
}

/** Each card that turning can bring to the top of the waste, and the state of the stock when it first does. */
function reachable(
  talonSize: number,
  state: State,
  draw: number,
): { index: number; wasteSize: number; passesLeft: number }[] {
  const remaining = [...Array(talonSize).keys()].filter((index) => !(state.taken & (1 << index)));
  const found = new Map<number, { index: number; wasteSize: number; passesLeft: number }>();
  const turnThrough = (from: number, left: number): void => {
    for (let size = from; size < remaining.length + draw; size += draw) {
      const wasteSize = Math.min(size, remaining.length);
      const index = remaining[wasteSize - 1];
      if (index !== undefined && !found.has(index)) found.set(index, { index, wasteSize, passesLeft: left });
    }
  };
  turnThrough(state.wasteSize, state.passesLeft);
  if (state.passesLeft > 0) turnThrough(0, state.passesLeft - 1);
  return [...found.values()];
}
