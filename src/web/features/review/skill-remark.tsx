import type { JSX } from 'preact';
import type { Findings } from '../../../advice/findings.ts';
import { describeLuck, explainAccuracy } from '../../../wording/skill.ts';
import { language } from '../../core/words.ts';
import { AccuracyRing } from './accuracy-ring.tsx';
import { skillWords } from './words.ts';

export function SkillRemark({ findings }: { findings: Required<Findings> }): JSX.Element {
  const { skill } = findings;
  return (
    <div class="accuracy">
      {skill.hadChoice && <AccuracyRing accuracy={skill.accuracy} />}
      <p>
        <b>{skillWords.value.accuracy}:</b> {explainAccuracy(skill, language.value)}{' '}
        <small>{describeLuck(findings, language.value)}</small>
      </p>
    </div>
  );
}
