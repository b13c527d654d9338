import type { Advice } from '../../advice/advice.ts';
import { adviceOn, type Answers, unsureAdviceOn } from '../workers/adviser.ts';
import type { Answer } from '../workers/background-worker.ts';
import { game, isViewUnsure, knownTable, position } from './current.ts';
import { playStyle } from './play-style.ts';

/** What to play in the game on the table, without peeking. */
export function adviceNow(part: keyof Answers = 'best'): Promise<Answer<Advice>> {
  const style = playStyle.peek();
  return isViewUnsure.peek()
    ? unsureAdviceOn(knownTable.peek(), style)
    : adviceOn(game.peek(), position.peek(), style)[part];
}
