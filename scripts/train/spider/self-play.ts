// Plays games with the network alone, and turns them into examples to learn from.
import { logistic } from '../../../src/advice/log-odds.ts';
import type { Weights } from '../../../src/advice/network/weights.ts';
import type { Random } from '../../../src/cards/random.ts';
import { shuffled } from '../../../src/cards/shuffle.ts';
import { headOf } from '../../../src/games/spider/advice/judge/layout.ts';
import { BlindTable } from '../../../src/games/spider/advice/search/blind-table.ts';
import type { Ending } from '../../../src/games/spider/advice/search/lookahead.ts';
import { Planner } from '../../../src/games/spider/advice/search/planner.ts';
import { deal, viewOf } from '../../../src/games/spider/position.ts';
import { spiderCards, type SpiderRules } from '../../../src/games/spider/rules.ts';
import type { Board } from '../../../src/games/spider/solver/board.ts';
import { DEAL } from '../../../src/games/spider/solver/codes.ts';
import { withoutPauses } from '../../../src/solver/slices.ts';
import type { Example } from '../learner.ts';

const REACH = { enough: 50, most: 600 };
/** One ending in so many is picked at random, so that the network also learns what it would not have chosen. */
const EXPLORES_ONCE_IN = 40;
/** The tables before a search matter only after a finished suit, so one in so many is learnt from. */
const STARTS_ONCE_IN = 4;
/** A game with worse log-odds is given up, once in so many turns, and counts as the network's estimate. */
const HOPELESS = { winOdds: -5, onceIn: 4 };
/** With every card in sight and no more sets than this to make, a game counts as won. */
const SURE_SETS = 3;
/** That of TD(λ): how much of a target comes from later in the game, rather than from the next estimate. */
const LAMBDA = 0.6;

type Worth = Pick<Example, 'win' | 'progress'>;
type Described = Pick<Example, 'rows' | 'head'>;

interface Turn {
  readonly start: Described | undefined;
  readonly best: Worth;
  readonly chosen: Worth;
  readonly played: Described;
}

/** The decks are shuffled from a stream of their own, so no numbered deal is trained on. */
export function playOneGame(rules: SpiderRules, weights: Weights, random: Random): Example[] {
  const table = new BlindTable(viewOf(deal(shuffled(spiderCards(rules), random), rules)), weights);
  const { board, unseen, judge } = table;
  unseen.cards.set(shuffled([...unseen.cards], random));
  const planner = new Planner(table);
  const describe = (deals: boolean): Described => ({
    rows: judge.patterns(),
    head: headOf(board.rowsLeft, deals),
  });
  const turns: Turn[] = [];
  const endWith = (result: Worth): Example[] => examplesOf(turns, describe(false), result);

  while (unseen.total > 0 || board.setsLeft > SURE_SETS) {
    const before = board.snapshot();
    const best = withoutPauses(planner.best(REACH));
    board.restore(before);
    if (best === undefined) return endWith({ win: 0, progress: progressOn(board) });
    if (best.winOdds < HOPELESS.winOdds && random.below(HOPELESS.onceIn) === 0) return endWith(worthOf(best));
    const start = random.below(STARTS_ONCE_IN) === 0 ? describe(false) : undefined;
    const { endings } = planner.lookahead;
    const chosen = random.below(EXPLORES_ONCE_IN) === 0 ? endings[random.below(endings.length)]! : best;
    planner.lookahead.load(chosen);
    turns.push({ start, best: worthOf(best), chosen: worthOf(chosen), played: describe(chosen.deals) });
    if (chosen.deals) board.play(DEAL);
    unseen.showOn(board);
  }
  return endWith({ win: 1, progress: 1 });
}

function worthOf({ winOdds, progressOdds }: Ending): Worth {
  return { win: logistic(winOdds), progress: logistic(progressOdds) };
}

/** Half for the 44 cards to turn, and half for the eight sets. */
function progressOn({ hiddenCards, setsLeft }: Board): number {
  return 1 - hiddenCards / 88 - setsLeft / 16;
}

/** They run backwards through the game, so the first one holds its result. */
function examplesOf(turns: readonly Turn[], end: Described, result: Worth): Example[] {
  let { win, progress } = result;
  const exampleOf = ({ rows, head }: Described): Example => ({ rows, head, win, progress });
  const examples = [exampleOf(end)];
  for (const { start, best, chosen, played } of turns.toReversed()) {
    examples.push(exampleOf(played));
    // Only the surprise is passed back, so an ending that was picked at random costs the earlier ones nothing.
    win = best.win + LAMBDA * (win - chosen.win);
    progress = best.progress + LAMBDA * (progress - chosen.progress);
    if (start !== undefined) examples.push(exampleOf(start));
  }
  return examples;
}
