// What the dock says of the practice on the table.
import { LOOK_AHEAD } from '../../../advice/findings.ts';
import { layoutOf } from '../../../engine/layout.ts';
import type { Saying } from '../../../engine/lessons.ts';
import type { Move } from '../../../engine/move.ts';
import type { PuzzleShelf } from '../../../engine/puzzles.ts';
import type { OwnMistake, PuzzleTask } from '../../../session/task.ts';
import type { Mood } from '../../../wording/deed-words.ts';
import { deedOf } from '../../../wording/deed.ts';
import { adviceAgainst } from '../../../wording/review.ts';
import { sentences } from '../../../wording/text.ts';
import { game, gameId, piles, position, session } from '../../core/current.ts';
import { language, words } from '../../core/words.ts';
import { standing } from './judging.ts';
import { tries } from './results.ts';
import { puzzleWords } from './words.ts';

/** Told of the position that the practice began in. */
function deedAtStart(moves: readonly Move[], mood: Mood): string {
  return deedOf(game.value, session.peek().positions[0]!, moves, language.value, mood);
}

const wasClean = (): boolean => tries.value.find(({ id }) => id === gameId.value)?.solved !== false;

export function puzzleSaying({ trap, theme }: PuzzleTask, shelf: PuzzleShelf | undefined): Saying {
  const [text, now] = [puzzleWords.value, standing.value];
  const { played, assisted } = session.value.record;
  if (now?.kind === 'solved') {
    const more = sentences(
      text.trapWas(deedAtStart([trap], 'infinitive')),
      now.obstacle !== undefined && text.wouldStick(now.obstacle.cards[0]!),
      theme !== LOOK_AHEAD && adviceAgainst(game.value, theme, language.value),
    );
    return { lead: wasClean() ? text.solved : assisted ? text.solvedWithHelp : text.solvedAtLast, more };
  }
  if (now?.kind === 'wrong' && played > now.backTo) {
    if (!now.isFresh) return { lead: text.lost.lead, more: '' };
    return now.obstacle && shelf ? shelf.words[language.value].explain(now.obstacle) : text.lost;
  }
  if (now?.kind === 'unanswered') return words.value.learn.unanswered;
  const { stock, waste, columns } = layoutOf(game.value, position.value);
  if (played === 0) {
    const turnsSeveral = piles.value.some((pile) => pile.kind === 'waste' && pile.fanned > 1);
    const ofStock = stock.length + waste.length > 0 && (turnsSeveral ? text.stockInThrees : text.stock);
    return { ...text.task, more: sentences(text.task.more, ofStock) };
  }
  const hidden = columns.flatMap(({ faceDown }) => faceDown).length;
  return {
    lead: hidden > 0 ? text.hiddenLeft(hidden) : text.emptyStock,
    more: now?.isFresh && now.kind === 'open' ? text.onTrack : '',
  };
}

export function retrySaying({ trap, theme, better }: OwnMistake): Saying {
  const [text, now] = [puzzleWords.value, standing.value];
  const { moves } = session.value;
  const advice = (cause = theme): string => adviceAgainst(game.value, cause, language.value);
  if (moves.length === 0) return text.retry(deedAtStart([trap], 'past'));
  if (now === undefined || (now.kind === 'open' && !now.isFresh)) return words.value.learn.checking;
  const later = !wasClean() && text.comesBack;
  switch (now.kind) {
    case 'solved':
      return { lead: text.best, more: sentences(advice(), later) };
    case 'also-good':
      return { lead: text.alsoGood, more: sentences(text.hintWas(deedAtStart(better, 'infinitive')), later) };
    case 'wrong':
      return { lead: moves[0] === trap ? text.sameAgain : text.noBetter, more: advice(now.cause) };
    case 'open':
      return text.carryOn;
    case 'unanswered':
      return words.value.learn.unanswered;
  }
}
