// A win as a link carries it: `112-254` is 112 moves in 254 seconds, and `112-254-help` the same with help.

export interface SharedResult {
  readonly moves: number;
  readonly seconds: number;
  readonly hadHelp: boolean;
}

/** Words that a later release may add are passed over. */
const RESULT = /^([1-9]\d{0,5})-(\d{1,7})((?:-[a-z]+)*)$/u;

export function makeResult({ moves, seconds, hadHelp }: SharedResult): string {
  return `${moves}-${seconds}${hadHelp ? '-help' : ''}`;
}

/** A result that cannot be read is no fault: the deal is worth playing without it. */
export function parseResult(text: string): SharedResult | undefined {
  const [, moves, seconds, notes] = RESULT.exec(text.toLowerCase()) ?? [];
  if (notes === undefined) return undefined;
  return { moves: Number(moves), seconds: Number(seconds), hadHelp: notes.split('-').includes('help') };
}
