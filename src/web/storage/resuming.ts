import type { Result } from '../../cards/result.ts';
import { loadGame } from '../../loading/game.ts';
import { parseRecord, type RecordProblem } from '../../session/record.ts';
import { Session } from '../../session/session.ts';

/** It rejects if the record's game cannot be fetched. */
export async function resumeStored(stored: unknown): Promise<Result<Session, RecordProblem>> {
  const record = parseRecord(stored);
  return record.ok ? Session.replay(await loadGame(record.value.rules), record.value) : record;
}
