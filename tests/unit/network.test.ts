import { expect, it } from 'vitest';
import { freshWeights, Learner } from '../../scripts/train/learner.ts';
import { Network } from '../../src/advice/network/network.ts';
import { makeTable, parseTable } from '../../src/advice/network/weights.ts';
import { Random } from '../../src/cards/random.ts';

const SHAPE = { rows: 3000, slots: 100, heads: 3 };
const MANNER = { rowRate: 0.04, layerRate: 0.001 };

const random = new Random(1);
const someRows = () => Int32Array.from({ length: SHAPE.slots }, () => random.below(SHAPE.rows));
const fresh = () => freshWeights(SHAPE, 16, [1, 100], random);
const example = (rows, head, win, progress) => ({ rows: Uint16Array.from(rows), head, win, progress });

function noisyWeights() {
  const weights = fresh();
  const rows = weights.rows.map((_, at) => (at < 16 ? 0 : random.below(41) - 20));
  return { ...weights, rows, second: weights.second.map(() => random.below(100) / 100 - 0.5) };
}

it('estimates in packed whole numbers what the learner does in floats, whatever came before', () => {
  const weights = noisyWeights();
  const network = new Network(weights);
  for (let count = 0; count < 20; count++) {
    const [rows, head] = [someRows(), count % SHAPE.heads];
    network.evaluate(rows, head);
    expect(Math.sqrt(new Learner(weights, MANNER).learn(example(rows, head, 0, 0)))).toBeCloseTo(
      network.win,
      5,
    );
  }
});

it('says the same of a bundle as of its rows', () => {
  const network = new Network(noisyWeights());
  const rows = someRows();
  network.evaluate(rows);
  const apart = [network.winOdds, network.progressOdds];
  const bundle = network.bundle(rows, 30);
  network.evaluate(rows.fill(0, 0, 30).fill(bundle, 0, 1));
  expect([network.winOdds, network.progressOdds]).toEqual(apart);
});

it.each([
  MANNER,
  {
    ...MANNER,
    evenness: 0.7,
    families: Uint16Array.from({ length: SHAPE.rows }, (_, row) => (row > 2900 ? 1 : 0)),
  },
])('learns to tell two boards apart (%#)', (manner) => {
  const learner = new Learner(fresh(), manner);
  const [good, bad] = [someRows(), someRows()];
  for (let lesson = 0; lesson < 500; lesson++) {
    learner.learn(example(good, 1, 0.9, 0.7));
    learner.learn(example(bad, 1, 0.1, 0.3));
  }
  const network = new Network(learner.weights);
  const estimates = [good, bad].flatMap(
    (rows) => (network.evaluate(rows, 1), [network.win, network.progress]),
  );
  const misses = [0.9, 0.7, 0.1, 0.3].map((target, index) => Math.abs(estimates[index] - target));
  expect(Math.max(...misses)).toBeLessThan(0.07);
});

it('reads back the table that it writes, and refuses one of another size', () => {
  const weights = noisyWeights();
  const table = makeTable(weights);
  expect(parseTable(table, SHAPE)).toEqual(weights);
  expect(() => parseTable(table.slice(0, -40), SHAPE)).toThrow('made for other features');
});
