import { signal } from '@preact/signals';
import { isOnTable, type Pile } from '../../engine/pile.ts';
import type { Position } from '../../engine/position.ts';
import type { Session } from '../../session/session.ts';
import { announceMove, describeOptions } from '../../wording/speech.ts';
import { game, piles, position, session } from './current.ts';
import { can, whyNot } from './permission.ts';
import { pileText } from './pile-text.ts';
import { language, startText, words } from './words.ts';

const KEPT = 4;

/** Each is added to a live region, so that the same words twice are still read twice. */
export const announcements = signal<readonly { readonly key: number; readonly text: string }[]>([]);

export function announce(text: string): void {
  const earlier = announcements.peek();
  announcements.value = [...earlier.slice(1 - KEPT), { key: (earlier.at(-1)?.key ?? 0) + 1, text }];
}

/** There is nothing to tell of it, and a figure may have many. */
function isHiddenSpot({ kind, cards }: Pile): boolean {
  return kind === 'spot' && cards[0]?.known === false;
}

export function announceTable(): void {
  announce(
    piles.value
      .filter((pile) => isOnTable(pile) && !isHiddenSpot(pile))
      .map((pile) => `${pileText(pile)}.`)
      .join(' '),
  );
}

/** Every move that can be made now, under a sentence that counts them or says why there is none. */
export function optionsNow(): { heading: string; options: ReturnType<typeof describeOptions> } {
  const options = can('move') ? describeOptions(game.value, position.value, language.value) : [];
  return { heading: whyNot('move') ?? words.value.speech.options(options.length), options };
}

export function announceOptions(): void {
  const { heading, options } = optionsNow();
  announce([heading, ...options.map(({ text }) => text)].join(' '));
}

export function announceChanges(): void {
  let before = session.peek();
  position.subscribe(() => {
    const now = session.peek();
    const text = now.position === before.position ? undefined : changeText(before, now);
    before = now;
    if (text) announce(text);
  });
}

function changeText(before: Session, now: Session): string | undefined {
  const { speech } = words.peek();
  if (now.record.id !== before.record.id) return speech.newGame(startText(now.record));
  const { played } = now.record;
  const made = played - before.record.played;
  if (made < 0)
    return made === -1 ? speech.undone(moveText(before, played, false)) : speech.movesUndone(-made);
  // The moves that finish a game come too fast to be read out.
  const isFinishing = before.finishingMoves !== undefined && now.record.steps[played - 1]?.automatic;
  if (made === 0 || isFinishing) return undefined;
  const said = Array.from({ length: made }, (_, index) =>
    moveText(now, played - made + index, !now.awaitsName),
  );
  return [...said, ...(now.finishingMoves && !before.isWinCertain ? [speech.canFinish] : [])].join(' ');
}

function moveText(
  { game: played, positions, moves }: Session,
  index: number,
  tellsWhatShows: boolean,
): string {
  const after: Position | undefined = tellsWhatShows ? positions[index + 1] : undefined;
  return announceMove(played, positions[index]!, moves[index]!, after, language.peek());
}
