import type { Outlook, PlanStep } from '../advice/advice.ts';
import type { Game } from '../engine/game.ts';
import { type Language, sentenceFor } from '../engine/words.ts';
import { hintWords as english } from './en/hints.ts';
import { hintWords as norwegian } from './nb/hints.ts';
import { sentences } from './text.ts';

/** Why to make this step or, with none, why there is nothing to do. */
export function explainStep(
  game: Game,
  step: Pick<PlanStep, 'reason'> | undefined,
  outlook: Outlook,
  language: Language,
): string {
  const words = language === 'nb' ? norwegian : english;
  if (step === undefined) {
    if (outlook === 'proven-win') return words.alreadyWon;
    return outlook === 'no-win-found' ? words.nothingFound : words.nothingHelps;
  }
  const reason = sentenceFor(step.reason, [words.reasons, game.words[language].reasons]);
  return sentences(reason, words.outlooks[outlook] ?? false);
}
