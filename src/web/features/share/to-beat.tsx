// The result that came with a link. It belongs to the deal, and so stays through a restart.
import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type GameLink, makeLink } from '../../../formats/link.ts';
import { parseResult, type SharedResult } from '../../../formats/shared-result.ts';
import { clockText } from '../../../wording/text.ts';
import { gameId, session } from '../../core/current.ts';
import { words } from '../../core/words.ts';
import { changeAddress, remember, remembered } from '../../storage/tab.ts';

const received = signal<{ link: string; result: string } | undefined>(undefined);

export const resultToBeat = computed((): SharedResult | undefined => {
  if (received.value === undefined || gameId.value === undefined) return undefined;
  const { start, rules } = session.peek().record;
  return received.value.link === makeLink(start, rules) ? parseResult(received.value.result) : undefined;
});

/** Moves it from the address to the tab's memory, where it cannot be taken for another deal's. */
export function takeResultFrom(query: URLSearchParams, opened: GameLink | undefined): void {
  const result = query.get('result');
  if (result !== null && opened !== undefined) {
    if (opened.start) remember({ toBeat: { link: makeLink(opened.start, opened.rules), result } });
    changeAddress((address) => address.delete('result'));
  }
  received.value = remembered().toBeat;
}

export function resultText({ moves, seconds, hadHelp }: SharedResult): string {
  return words.value.result.figures(moves, clockText(seconds * 1000), hadHelp);
}

export function ResultToBeat(): JSX.Element | null {
  if (resultToBeat.value === undefined) return null;
  return (
    <p class="to-beat">
      {words.value.result.toBeat}: <b>{resultText(resultToBeat.value)}</b>
    </p>
  );
}
