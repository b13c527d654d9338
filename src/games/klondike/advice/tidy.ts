import { KINGS, nextHome } from '../solver/bits.ts';
import { BASE, Board, GOES_HOME, HOME, TALON, UP } from '../solver/board.ts';
import type { Setup } from '../solver/setup.ts';

/** Which needless moves to the foundations a line keeps. */
export type Keeps = 'all' | 'safe' | 'none';

const TALON_PLACES = 25;

interface Facts {
  readonly isGuest: boolean;
  readonly isHome: boolean;
  readonly isSafe: boolean;
  readonly turnsCard: boolean;
}

/** What follows the turning of a card was planned without seeing it. */
export function untilCardTurns(setup: Setup, steps: readonly number[]): number[] {
  const last = factsOf(setup, steps).findIndex(({ turnsCard }) => turnsCard);
  return steps.slice(0, last < 0 ? undefined : last + 1);
}

/**
 * With take-back, the search sends every card home that can go, and fetches it when it is wanted. A person should
 * see a card leave the table only when the plan needs it to, and never see it go up or down just to come back.
 */
export function tidy(setup: Setup, given: readonly number[], keeps: Keeps): number[] {
  let steps = [...given];
  for (let index = steps.length - 1; index >= 0; index--) {
    const simpler = simplerLines(setup, steps, index, keeps).find((line) => isLegal(setup, line));
    if (simpler === undefined) continue;
    steps = simpler;
    index = steps.length;
  }
  return setup.orderedPlaces === 0 ? withLeastTurning(setup, steps) : steps;
}

/** The search fetches every safe card from the talon at once. This leaves those that the line can do without. */
export function withoutErrands(setup: Setup, given: readonly number[]): number[] {
  const facts = factsOf(setup, given);
  const fetched = given.filter((step) => setup.talonCards.includes(step & ~GOES_HOME));
  const errands = fetched.filter((step) => step & GOES_HOME && facts[given.indexOf(step)]!.isSafe);
  // Where the talon's order counts, a card that is left may hide the next one.
  if (setup.orderedPlaces !== 0 && errands.length < fetched.length) return [...given];
  const steps = errands.reduceRight(
    (line, errand) => {
      const suitAbove = (step: number): boolean => step >= errand && step >> 4 === errand >> 4;
      const shorter = line.filter((step) => !suitAbove(step));
      return shorter.at(-1) === line.at(-1) && isLegal(setup, shorter) ? shorter : line;
    },
    [...given],
  );
  const isPartly = steps.some((step) => errands.includes(step));
  return setup.orderedPlaces !== 0 && isPartly ? [...given] : steps;
}

/** A card that changes column for the sake of a step that was cut off can wait. */
export function withoutShuffling(setup: Setup, given: readonly number[]): number[] {
  return given.slice(0, -1).reduceRight(
    (line, step, index) => {
      const isShuffle = step < GOES_HOME && !setup.talonCards.includes(step);
      return isShuffle && isLegal(setup, line.toSpliced(index, 1)) ? line.toSpliced(index, 1) : line;
    },
    [...given],
  );
}

/** Where any talon card can be had at any time, the search takes them in no order. The last step stays last. */
function withLeastTurning(setup: Setup, given: readonly number[]): number[] {
  let steps = [...given];
  let top = setup.position.waste.length - 1;
  const left = new Set(setup.talonCards);
  const turnsTo = (step: number): number => {
    const card = step & ~GOES_HOME;
    return left.has(card) ? (setup.placeOf[card]! - top + TALON_PLACES) % TALON_PLACES : 0;
  };
  for (let index = 0; index < steps.length - 1; index++) {
    const line = steps;
    steps = line
      .slice(index, -1)
      .map((step, ahead) => line.toSpliced(index + ahead, 1).toSpliced(index, 0, step))
      .toSorted((one, other) => turnsTo(one[index]!) - turnsTo(other[index]!))
      .find((reordered) => isLegal(setup, reordered) && isSameEnd(reordered, line))!;
    const card = steps[index]! & ~GOES_HOME;
    if (left.delete(card))
      top = setup.talonCards.findLastIndex((other, place) => left.has(other) && place < setup.placeOf[card]!);
  }
  return steps;
}

/** Each card must make its own steps in the same order. */
function isSameEnd(one: readonly number[], other: readonly number[]): boolean {
  return one.every((step) => {
    const isOfCard = (each: number): boolean => (each | GOES_HOME) === (step | GOES_HOME);
    return one.filter(isOfCard).join() === other.filter(isOfCard).join();
  });
}

function simplerLines(setup: Setup, steps: number[], index: number, keeps: Keeps): number[][] {
  const card = steps[index]! & ~GOES_HOME;
  const { isGuest, isSafe, isHome } = factsOf(setup, steps)[index]!;
  if (steps[index] === card) {
    const goesBack = steps.indexOf(card | GOES_HOME, index);
    return isHome ? [(goesBack < 0 ? steps : steps.toSpliced(goesBack, 1)).toSpliced(index, 1)] : [];
  }
  const comesDown = steps.indexOf(card, index);
  const isKept = keeps === 'all' || (isSafe && (keeps === 'safe' || !isGuest));
  if (comesDown < 0 && isKept) return [];
  const rest = comesDown < 0 ? steps : steps.toSpliced(comesDown, 1);
  if (isGuest) return [rest.toSpliced(index, 1)];
  return setup.takeBack ? [rest.with(index, card)] : [];
}

function factsOf(setup: Setup, steps: readonly number[]): Facts[] {
  const board = new Board(setup);
  board.loadStart();
  return steps.map((step) => {
    const card = step & ~GOES_HOME;
    const colour = card >> 5;
    const isBase = (board.sets[BASE + colour]! & (1 << card)) !== 0;
    const facts = {
      isGuest: (board.guests(colour) & (1 << card)) !== 0,
      isHome: (board.sets[HOME + colour]! & (1 << card)) !== 0,
      isSafe: (board.safeRanks(colour) & (1 << card)) !== 0,
      turnsCard: isBase && ((board.depths >> (3 * setup.placeOf[card]!)) & 7) > 1,
    };
    board.move(card, step !== card);
    return facts;
  });
}

/** The talon's order is not checked, since tidying keeps it wherever it matters. */
export function isLegal(setup: Setup, steps: readonly number[]): boolean {
  const board = new Board(setup);
  board.loadStart();
  return steps.every((step) => {
    const card = step & ~GOES_HOME;
    const colour = card >> 5;
    const home = board.sets[HOME + colour]!;
    const fits =
      step === card
        ? ((board.vacancies(colour ^ 1) >> 1) | (board.emptyColumns > 0 ? KINGS : 0)) & ~(home >> 1)
        : nextHome(home) & (board.sets[TALON + colour]! | board.vacancies(colour));
    const inPlay = home | board.sets[UP + colour]! | board.sets[TALON + colour]!;
    board.move(card, step !== card);
    return (fits & inPlay & (1 << card)) !== 0;
  });
}
