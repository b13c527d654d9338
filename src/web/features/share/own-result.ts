import type { SharedResult } from '../../../formats/shared-result.ts';
import type { Session } from '../../../session/session.ts';
import { summaryOf } from '../../../session/summary.ts';
import { dateText, namesOf, rulesName, startText, words } from '../../core/words.ts';
import { resultText } from './to-beat.tsx';
import { resultWords } from './words.ts';

/** Whether the player won it here from the first move: it is no lesson, position or game from another table. */
export function isOwnWin(game: Session): boolean {
  return game.won && !summaryOf(game).uncounted && game.record.named === undefined;
}

export function resultOf({ record }: Session): SharedResult {
  return {
    moves: record.played,
    seconds: Math.floor(record.elapsedMs / 1000),
    // An attempt that was begun from a review has seen the better moves.
    hadHelp: record.assisted === true || record.branched === true,
  };
}

/** They name no card and no move. */
export function resultLines(game: Session): string[] {
  const { origin, rules, start } = game.record;
  const [name, variant] = [namesOf(rules).game, rulesName(rules)];
  const deal =
    origin?.kind === 'daily'
      ? `${words.value.daily.title} · ${dateText(origin.date, { dateStyle: 'long' })}`
      : startText({ start });
  return [
    `🃏 ${variant.includes(name) ? variant : `${name} · ${variant}`}`,
    deal,
    `🏆 ${resultText(resultOf(game))}`,
    resultWords.value.sharing.challenge,
  ];
}
