import { deal, GAMES, hint, legalMoves, makeDeal, replay, solve, statusOf, viewOf } from 'sjuerkabal';
import type { FreeCellRules } from 'sjuerkabal/freecell';
import * as spider from 'sjuerkabal/spider';

const first = deal(1);
const end = replay(first, solve(first).moves ?? []);
console.log(end.ok && statusOf(end.value), hint(deal(42)).moves.join(' '));

// @ts-expect-error If the package's types were lost, this would compile.
export const wrong = () => deal(1, { draw: 2 });

const beforeCells: FreeCellRules = { game: 'freecell' };
export const fourCells = () => solve({ ...deal(1, beforeCells), rules: beforeCells });

export const stockSize = (): number => viewOf(deal(1, { game: 'spider' })).stock;
export const ownView = (): spider.SpiderView => spider.viewOf(spider.deal(1, { suits: 2 }));
export const inEveryGame = () =>
  GAMES.map(({ defaults }) => deal(1, defaults)).map((each) => [
    legalMoves(viewOf(each)),
    makeDeal(each, 'deck'),
  ]);
// @ts-expect-error A view cannot be solved.
export const peeking = () => solve(viewOf(first));
// @ts-expect-error A subpath takes only its own game.
export const foreign = () => spider.legalMoves(first);
export const run = (): number => viewOf(deal(1, { game: 'golf', scoring: 'none' })).run;
