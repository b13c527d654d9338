import type { JSX } from 'preact';
import type { Findings } from '../../../advice/findings.ts';
import { describeLuck, explainAccuracy } from '../../../wording/skill.ts';
import { language } from '../../core/words.ts';
import { skillWords } from './words.ts';

export { AccuracyRing } from './accuracy-ring.tsx';

export function SkillRemark({ findings }: { findings: Required<Findings> }): JSX.Element {
  const { skill } = findings;
  return (
    <p>
      <b>{skillWords.value.accuracy}:</b> {explainAccuracy(skill, language.value)}{' '}
      <span class="soft">{describeLuck(findings, language.value)}</span>
    </p>
  );
}
