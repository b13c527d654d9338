import { signal } from '@preact/signals';
import { type Appraisal, ifStillTrue } from '../../session/appraisal.ts';
import { parseRecord } from '../../session/record.ts';
import { changeSummaries } from './summaries.ts';
import { write } from './transactions.ts';

/** It goes up with each one, for those who show them. */
export const appraisalsStored = signal(0);

/** Says whether it was stored. It is not if another tab has played on in the meantime. */
export async function storeAppraisal(id: string, appraisal: Appraisal): Promise<boolean> {
  const isStored = await write(async (writing) => {
    const record = parseRecord((await writing.objectStore('games').get(id))?.record);
    if (!record.ok || !ifStillTrue(appraisal, record.value)) return false;
    await changeSummaries(writing, [id], (_, earlier) => earlier && { ...earlier, appraisal });
    return true;
  });
  if (isStored) appraisalsStored.value++;
  return isStored === true;
}
