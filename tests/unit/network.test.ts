import { expect, it } from 'vitest';
import { freshWeights, Learner } from '../../scripts/train/learner.ts';
import { ROW, SLOT } from '../../src/games/klondike/advice/judge/layout.ts';
import { Network } from '../../src/games/klondike/advice/judge/network.ts';
import { makeTable, parseTable } from '../../src/games/klondike/advice/judge/table.ts';
import { Random } from '../../src/cards/random.ts';

const random = new Random(1);
const someRows = () => Uint16Array.from({ length: SLOT.count }, () => random.below(ROW.count));

function noisyWeights() {
  const weights = freshWeights(16, random);
  const rows = weights.rows.map((_, at) => (at < 16 ? 0 : random.below(41) - 20));
  return { ...weights, rows };
}

it('estimates in packed whole numbers what the learner does in floats, whatever came before', () => {
  const weights = noisyWeights();
  const network = new Network(weights);
  for (let count = 0; count < 20; count++) {
    const rows = someRows();
    network.evaluate(rows);
    expect(Math.sqrt(new Learner(weights).learn(rows, 0, 0, 0))).toBeCloseTo(network.win, 5);
  }
});

it('learns to tell two boards apart', () => {
  const learner = new Learner(freshWeights(16, random));
  const [good, bad] = [someRows(), someRows()];
  for (let lesson = 0; lesson < 500; lesson++) {
    learner.learn(good, 0, 0.9, 0.7);
    learner.learn(bad, 0, 0.1, 0.3);
  }
  const network = new Network(learner.weights);
  const estimates = [good, bad].flatMap((rows) => (network.evaluate(rows), [network.win, network.home]));
  expect(estimates.map((estimate) => estimate.toFixed(1))).toEqual(['0.9', '0.7', '0.1', '0.3']);
});

it('reads back the table that it writes, and refuses one of another size', () => {
  const weights = noisyWeights();
  const table = makeTable(weights);
  expect(parseTable(table)).toEqual(weights);
  expect(() => parseTable(table.slice(0, -40))).toThrow('made for other features');
});
