import { winnableAtStart } from '../advice/fate.ts';
import type { Findings, Skill } from '../advice/findings.ts';
import type { Language } from '../engine/words.ts';
import { skill as english } from './en/skill.ts';
import { skill as norwegian } from './nb/skill.ts';
import { sentences } from './text.ts';

export const skillWordsIn = (language: Language): typeof english => (language === 'nb' ? norwegian : english);

/** What the number means in this game. */
export function explainAccuracy({ accuracy, gaveUp, hadChoice }: Skill, language: Language): string {
  const words = skillWordsIn(language);
  if (!hadChoice) return words.noChoice;
  if (gaveUp) return words.gaveUp;
  return words.gaveAway[
    accuracy >= 95 ? 'hardlyAny' : accuracy >= 80 ? 'little' : accuracy >= 55 ? 'some' : 'much'
  ];
}

export function describeLuck({ fate, chances, skill }: Required<Findings>, language: Language): string {
  const words = skillWordsIn(language);
  if (winnableAtStart(fate) === false) return words.noWayOut;
  if (skill.luck === 'open') return words.allOpen;
  // Only a proof is certain.
  const percent = Math.min(99, Math.max(1, Math.round(100 * chances[0]!)));
  return sentences(words.dealt(percent), chances.length > 1 && words.cameUp[skill.luck]);
}
