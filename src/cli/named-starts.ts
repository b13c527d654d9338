import type { Command } from 'commander';
import type { Rules } from '../engine/position.ts';
import { fileOrStart } from './deal-source.ts';
import { openDealFile } from './input/deal-file.ts';
import { type ReadStart, type Refused, startOnLines } from './input/read-start.ts';

const OPTIONS = { allowsUnknown: true };

/** The deals of `--deal`, `--deck` or the file, in the groups that they arrive in. They may have unknown cards. */
export async function* groupsOfStarts(
  command: Command,
  rules: Rules,
): AsyncGenerator<(ReadStart | Refused)[], void> {
  const source = fileOrStart(command, rules, OPTIONS);
  if (typeof source !== 'string') {
    yield [source];
    return;
  }
  const opened = await openDealFile(source, rules);
  if (opened.kind === 'one') yield [startOnLines(opened.lines, rules, OPTIONS)];
  else
    for await (const lines of opened.groups) yield lines.map((line) => startOnLines([line], rules, OPTIONS));
}
