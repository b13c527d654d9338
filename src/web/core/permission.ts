// The one answer to "may I?", for the toolbar, the keys and the gestures alike.
import { computed, type ReadonlySignal } from '@preact/signals';
import { isLooking, preview, session } from './current.ts';
import { type Action, modeOf, type Refusal, refusalOf } from './mode.ts';
import { showNotice } from './notice.ts';
import { words } from './words.ts';

export const mode = computed(() =>
  modeOf(session.value, { isReview: preview.value !== undefined, isPast: isLooking.value }),
);

/** One signal for each action, so that what reads it does not wake at every tick of the clock. */
const refusals: Partial<Record<Action, ReadonlySignal<Refusal | undefined>>> = {};

function refusalNow(action: Action): Refusal | undefined {
  return (refusals[action] ??= computed(() => refusalOf(action, mode.value, session.value))).value;
}

export function can(action: Action): boolean {
  return refusalNow(action) === undefined;
}

/** A button stays on where all that is missing is a card's name, so that a press can say so. */
export function isOffered(action: Action): boolean {
  return [undefined, 'name-first', 'needs-all-cards'].includes(refusalNow(action));
}

/** There is nothing to say where the table shows the reason itself. */
function textOf(refusal: Refusal | undefined): string | undefined {
  const { review, myGame } = words.value;
  if (refusal === 'in-review') return review.onlyLooking;
  if (refusal === 'name-first') return myGame.nameFirst;
  return refusal === 'needs-all-cards' ? myGame.needsAll : undefined;
}

export function whyNot(action: Action): string | undefined {
  return textOf(refusalNow(action));
}

/** As `can`, for something that the player has just asked for, and so is owed a reason. */
export function canOrExplain(action: Action): boolean {
  const refusal = refusalNow(action);
  if (textOf(refusal) !== undefined) showNotice({ text: () => textOf(refusal)! });
  return refusal === undefined;
}
