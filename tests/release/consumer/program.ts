import { deal, hint, replay, solve, statusOf } from 'sjuerkabal';

const first = deal(1);
const end = replay(first, solve(first).moves ?? []);
console.log(end.ok && statusOf(end.value), hint(deal(42)).moves.join(' '));

// @ts-expect-error If the package's types were lost, this would compile.
export const wrong = () => deal(1, { draw: 2 });
