import type { Weights } from '../../../../advice/network/weights.ts';
import type { SpiderView } from '../../position.ts';
import { spiderCards } from '../../rules.ts';
import { Board, type Snapshot } from '../../solver/board.ts';
import { cardCode } from '../../solver/codes.ts';
import { BLIND_WEIGHTS } from '../../solver/weights.ts';
import { Judge } from '../judge/judge.ts';
import { seenLayout } from '../seen.ts';
import { Unseen } from './unseen.ts';

/** What the player knows of a table, with a judge of it. Searches share it, and each puts its own positions on the board. */
export class BlindTable {
  readonly board: Board;
  readonly start: Snapshot;
  readonly unseen: Unseen;
  readonly judge: Judge;

  constructor(view: SpiderView, weights: Weights) {
    this.board = new Board(seenLayout(view), BLIND_WEIGHTS);
    this.start = this.board.snapshot();
    this.unseen = new Unseen(unseenCodes(view));
    this.judge = new Judge(this.board, this.unseen, weights);
  }

  /** The network's chance of a win for the position on the board, with no search. */
  estimate(): number {
    this.judge.judge(false);
    return this.judge.network.win;
  }

  reset(): void {
    this.board.restore(this.start);
  }
}

function unseenCodes({ rules, columns, finished }: SpiderView): number[] {
  const unseen = spiderCards(rules);
  for (const card of [...finished, ...columns.flatMap(({ faceUp }) => faceUp)]) {
    if (unseen.includes(card)) unseen.splice(unseen.indexOf(card), 1);
  }
  return unseen.map(cardCode);
}
