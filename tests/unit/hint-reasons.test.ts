import { beforeAll, describe, expect, it } from 'vitest';
import { isRed, ORDERED_DECK, rankOf, suitOf } from '../../src/cards/card.ts';
import { movedCard } from '../../src/engine/move.ts';
import type { Reason } from '../../src/games/klondike/codes.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { cardsHome } from '../../src/games/klondike/position.ts';
import { unseenCards, viewOf } from '../../src/games/klondike/view.ts';
import { deal, hint, legalMoves, PRESETS, solve } from '../../src/index.ts';
import { explainStep, instruct, instructAll } from '../../src/wording/hint.ts';
import { adviceOn } from '../support/advice.ts';
import { after, hiddenCount } from '../support/positions.ts';

/** A step as it turned out on the real deal, and the steps of its plan that followed. */
function* stepsOf(first, plan) {
  const positions = [first];
  for (const { moves } of plan) positions.push(after(positions.at(-1), moves));
  for (const [index, step] of plan.entries()) {
    const later = plan
      .slice(index + 1)
      .map(({ moves }, ahead) => ({ move: moves.at(-1), played: positions[index + ahead + 2] }));
    const before = after(positions[index], step.moves.slice(0, -1));
    yield {
      first,
      step,
      move: step.moves.at(-1),
      start: positions[index],
      before,
      played: positions[index + 1],
      later,
      end: positions.at(-1),
    };
  }
}

const hiddenIn = (position, column) => position.columns[column - 1].faceDown.length;
const isHome = (position, card) => position.foundations[suitOf(card)] >= rankOf(card);
const liesOn = (position, card, host) =>
  position.columns.some(({ faceUp }) => faceUp.join().includes(`${host},${card}`));
const guestsOf = (card) =>
  ORDERED_DECK.filter((other) => rankOf(other) === rankOf(card) - 1 && isRed(other) !== isRed(card));
const playsOf = (position, card) => legalMoves(position).filter((move) => move.startsWith(`${card}-`));

function comesUp(first, card) {
  let position = first;
  for (
    let turns = 0;
    turns < 60 && position.waste.at(-1) !== card && legalMoves(position).includes('d');
    turns++
  ) {
    position = after(position, 'd');
  }
  return position.waste.at(-1) === card;
}

const IS_TRUE: Record<Reason['code'], (facts, reason) => boolean> = {
  'look-through': ({ start, played }) => start.pass === 1 && played.pass === 1 && played.stock.length === 0,
  'turn-on': ({ start, move }) => move === 'd' && start.pass === 1,
  'towards-win': ({ end }) => solve(end, { verdictOnly: true }).verdict === 'winnable',
  'towards-home': ({ start, end }) => cardsHome(end) > cardsHome(start),
  'from-stock': ({ before, played }, { card }) =>
    before.waste.at(-1) === card && played.columns.some(({ faceUp }) => faceUp.includes(card)),
  'towards-turning': ({ start, end }) =>
    hiddenCount(end) < hiddenCount(start) || end.stock.length < start.stock.length,
  'safe-home': ({ played }, { card }) =>
    isHome(played, card) &&
    guestsOf(card).every((guest) => played.foundations[suitOf(guest)] >= rankOf(guest) - 1),
  'brings-home': ({ start, played }, { card }) =>
    isHome(played, card) && cardsHome(played) === cardsHome(start) + 1,
  'leave-card': ({ start, move }, { card }) => move === 'd' && playsOf(start, card).length > 0,
  'keep-down': ({ before, played, later }, { card }) =>
    !isHome(played, card) &&
    playsOf(before, card).includes(`${card}-f`) &&
    later.every(({ move }) => move !== `${card}-f`) &&
    guestsOf(card).some((guest) => !isHome(played, guest)),
  'turns-card': ({ start, played }, { column }) => hiddenIn(played, column) < hiddenIn(start, column),
  'turns-last': ({ start, played }, { column }) =>
    hiddenIn(start, column) === 1 && hiddenIn(played, column) === 0,
  'turns-longest': ({ start, played }, { column }) =>
    hiddenIn(played, column) < hiddenIn(start, column) &&
    start.columns.filter(({ faceDown }) => faceDown.length >= hiddenIn(start, column)).length === 1,
  'no-king-ready': ({ start }, { column }) =>
    hiddenIn(start, column) === 0 &&
    playsOf(start, start.columns[column - 1].faceUp[0]).length > 0 &&
    !start.waste.at(-1)?.startsWith('K') &&
    !start.columns.some(({ faceDown, faceUp }) => faceDown.length > 0 && faceUp[0].startsWith('K')),
  'takes-king': ({ start, played, later }, { card }) => {
    const emptied = played.columns.findIndex(
      ({ faceUp }, index) => faceUp.length < start.columns[index].faceUp.length,
    );
    return (
      played.columns[emptied].faceUp.length === 0 &&
      later.some(({ move }) => move === `${card}-${emptied + 1}`)
    );
  },
  'frees-card': ({ before, played }, { card }) => {
    const tops = ({ columns, waste }) => [...columns.map(({ faceUp }) => faceUp.at(-1)), waste.at(-1)];
    return !tops(before).includes(card) && tops(played).includes(card);
  },
  'shifts-stock': ({ before, played }, { card }) => !comesUp(before, card) && comesUp(played, card),
  'makes-host': ({ move, later }, { card, next }) =>
    movedCard(move) === card && later.some(({ played }) => liesOn(played, next, card)),
  'lets-follow': ({ played, later }, { card, next }) =>
    isHome(played, card) && later.some(({ move }) => move === `${next}-f`),
  'leave-for': ({ start, move }, { card, next }) =>
    movedCard(move) === next &&
    playsOf(start, card).length > 0 &&
    playsOf(start, card).every((play) => !comesUp(after(start, play), next)),
};

describe('the reason of every step, in the best plans and the others', () => {
  const steps = [];
  beforeAll(() => {
    for (const rules of Object.values(PRESETS)) {
      for (let number = 1; number <= (rules.openCards ? 2 : 10); number++) {
        let position = deal(number, rules);
        for (let { plans } = adviceOn(position); plans.length > 0; { plans } = adviceOn(position)) {
          for (const plan of plans) steps.push(...stepsOf(position, plan));
          position = after(
            position,
            plans[0].flatMap(({ moves }) => moves),
          );
        }
      }
    }
  });

  it('is one that is checked here', () => {
    expect(steps.map(({ step }) => step.reason.code).filter((code) => !(code in IS_TRUE))).toEqual([]);
  });

  it.each(Object.keys(IS_TRUE))('is true where it is %s', (code) => {
    const given = steps.filter(({ step }) => step.reason.code === code);
    expect(given.length).toBeGreaterThan(0);
    const untrue = given.filter((facts) => !IS_TRUE[code](facts, facts.step.reason));
    expect(untrue.slice(0, 1).map(({ step, start }) => JSON.stringify({ step, start }))).toEqual([]);
  });

  it('names no card that has not been seen, not even the last one', () => {
    const naming = steps.filter(({ step, first }) =>
      unseenCards(viewOf(first)).some((card) => JSON.stringify(step).includes(card)),
    );
    expect(naming).toEqual([]);
  });

  it.each(['en', 'nb'] as const)('is one whole sentence in %s, and so is its instruction', (language) => {
    for (const { step, start } of steps) {
      for (const text of [
        explainStep(klondike, step, 'hidden', language),
        instruct(klondike, start, step.moves, language),
      ]) {
        expect(text).toMatch(/^\p{Lu}[^.]+\.$/u);
        expect(text).not.toMatch(/undefined|NaN/);
      }
    }
  });
});

it('does not name the card that a look through the stock will end on', () => {
  expect(instruct(klondike, deal(1), ['d', 'd', 'd'], 'en')).toBe('Turn the stock 3 times.');
});

it('puts every move of a hint into words', () => {
  expect(instructAll(klondike, deal(42), ['AC-f', 'd', 'd'], 'en')).toBe(
    'Send the ace of clubs up. Turn the stock twice.',
  );
});

it('takes no card down only to send it up again', () => {
  const line =
    'AS-f 2D-3 d d d d d d d d d d d d d d d d d d d d d d d d d d d d AD-f 2D-f d d d d d d d d d d d d d d d AC-f 3D-f d d d d d d d d d d d d d d d d d d AH-f d d d d d d d d d d 2H-f 3H-f 4H-f d d d d d d d d d d d d d d d d 8D-6 7S-6 4C-5 d d KS-1 d d d d d d d QD-1 d d d d d d d JC-1 d d d d d d d d d d d d d d TH-1 9C-1 8S-4 d d d d d d d d d d 6D-1 d d 5C-1 d d d d d d d d d 4D-1 3C-1 4H-3 3S-3 8H-6 2C-f 3C-f 4C-f 4D-f d d 6S-2 7H-4 4D-1 3S-1 4H-f';
  const { moves } = hint(after(deal(7286, { takeBack: true }), line));
  const cards = moves.filter((move) => move !== 'd').map((move) => movedCard(move));
  expect(cards).not.toEqual([]);
  expect(new Set(cards).size).toBe(cards.length);
});
