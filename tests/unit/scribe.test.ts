import { expect, it } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import { Random } from '../../src/cards/random.ts';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { play } from '../../src/games/klondike/play.ts';
import { deal } from '../../src/games/klondike/position.ts';
import { packCard } from '../../src/games/klondike/solver/bits.ts';
import { Scribe } from '../../src/games/klondike/solver/scribe.ts';
import { after, randomPlay, RULE_SETS } from '../support/positions.ts';

// Errors with stacks would take most of the time.
Error.stackTraceLimit = 0;

function written(position, write) {
  const scribe = new Scribe(position);
  try {
    write(scribe);
    return scribe.moves;
  } catch {
    return undefined;
  }
}

function turnsTo(first, card) {
  const turns = [];
  for (let position = first; position.waste.at(-1) !== card; position = after(position, ['d'])) {
    if (!play(position, 'd').ok || position.pass > first.pass + 1) return undefined;
    turns.push('d');
  }
  return turns;
}

it.each(RULE_SETS)(
  'makes just the legal moves in draw $draw, $passes passes, take-back $takeBack',
  (rules) => {
    const positions = [...randomPlay(deal(numberedDeck(3), rules), new Random(1), 200)];
    let legal = 0;
    for (const { position } of positions.filter((_, index) => index % 12 === 0)) {
      for (const card of ORDERED_DECK) {
        for (const target of ['f', 1, 2, 3, 4, 5, 6, 7]) {
          const move = `${card}-${target}`;
          const moves = written(position, (scribe) =>
            target === 'f' ? scribe.sendHome(packCard(card)) : scribe.lay(packCard(card), target - 1),
          );
          expect(moves?.join(), move).toBe(play(position, move).ok ? move : undefined);
          if (moves) legal++;
        }
      }
      for (const card of [...position.waste, ...position.stock]) {
        expect(written(position, (scribe) => scribe.turnTo(packCard(card)))).toEqual(turnsTo(position, card));
      }
    }
    expect(legal).toBeGreaterThan(0);
  },
);
