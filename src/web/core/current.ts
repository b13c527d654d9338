import { computed, signal } from '@preact/signals';
import type { Pile, PileCard } from '../../engine/pile.ts';
import type { Position } from '../../engine/position.ts';
import { isStandIn, seesStandIn, sketchAt } from '../../engine/stand-ins.ts';
import { stateOf } from '../../session/lineage.ts';
import { hasStandIns } from '../../session/naming.ts';
import { taskOf } from '../../session/record.ts';
import type { Session } from '../../session/session.ts';
import type { Stake } from '../../session/stake.ts';
import { gameWithId } from '../storage/reading.ts';
import { noteAsSeen, statesSeen } from '../storage/saving.ts';
import { remember } from '../storage/tab.ts';
import { saveSafely } from '../storage/unsaved.ts';
import { loadBalance, stakeAfter } from './balance.ts';
import { rememberHelp } from './helped-deals.ts';
import { showNotice } from './notice.ts';
import { words } from './words.ts';

let channel: BroadcastChannel | undefined;

/** Carries a game's id once a change to it has been stored. */
export function otherTabs(): BroadcastChannel {
  return (channel ??= new BroadcastChannel('sjuerkabal.moves'));
}

const onTable = signal<Session | undefined>(undefined);

/** The game on the table. Nothing is drawn until there is one. */
export const session = computed(() => {
  if (onTable.value === undefined) throw new Error('No game has been opened yet');
  return onTable.value;
});

// These change less often than the session, which changes with every tick of the clock.
export const gameId = computed(() => session.value.record.id);
export const position = computed(() => session.value.position);
export const game = computed(() => session.value.game);
/** The puzzle or the old mistake that is being tried. */
export const task = computed(() => taskOf(session.value.record));
export const namedCards = computed(() => session.value.record.named);
/** In a game from another table: the next card on show that has yet to be named, and whether any at all has. */
export const cardToName = computed(() =>
  position.value && namedCards.value ? session.peek().cardsToName[0] : undefined,
);
export const awaitsName = computed(() => cardToName.value !== undefined);
export const isPartlyUnknown = computed(() => hasStandIns(session.value.record));

/** What is known of the position, with no stand-in in it. */
export const knownTable = computed(() => ({
  rules: position.value.rules,
  ...sketchAt(game.value, position.value, namedCards.value),
}));
export const isViewUnsure = computed(() => seesStandIn(game.value.piles(position.value), namedCards.value));

/** The game is a past one, which is neither timed nor saved until the player changes it. */
export const isLooking = signal(false);

/** A position that the table shows instead of the game's own, and that cannot be played on. */
export const preview = signal<Position | undefined>(undefined);

export const piles = computed((): Pile[] => {
  const [shown, named] = [game.value.piles(preview.value ?? position.value), namedCards.value];
  if (named === undefined) return shown;
  // Which of the cards that had left lay on top was never said.
  const { start } = session.peek().record;
  const removedBefore = start.kind === 'position' ? (start.layout.removed?.length ?? 0) : 0;
  const asKnown = (pile: Pile, lying: PileCard, at: number): PileCard => {
    if (pile.kind === 'discard' && !pile.setSize && at < removedBefore)
      return { ...lying, known: false, faceUp: false };
    return isStandIn({ named }, lying.key) ? { ...lying, known: false } : lying;
  };
  return shown.map((pile) => ({
    ...pile,
    ...(pile.kind === 'stock' &&
      pile.cards.some(({ key }) => isStandIn({ named }, key)) && { hasBeenSeen: false }),
    cards: pile.cards.map((lying, at) => asKnown(pile, lying, at)),
  }));
});

export function setSession(next: Session, { save = true } = {}): void {
  const before = onTable.peek();
  onTable.value = next;
  if (!save) return;
  if (isLooking.peek()) {
    if (before?.record.id !== next.record.id || stateOf(before.record) === stateOf(next.record)) return;
    stopLooking();
  }
  void store(next, stakeAfter(before, next));
}

function stopLooking(): void {
  isLooking.value = false;
  remember({ isLooking: false });
}

/** Makes the past game on the table the player's own again. */
export function playOn(): void {
  stopLooking();
  setSession(session.value);
}

async function store(changed: Session, stake: Stake | undefined): Promise<void> {
  const { id } = changed.record;
  const saved = await saveSafely(changed, stake);
  if (saved?.kind === 'saved') otherTabs().postMessage(id);
  if (saved?.kind === 'behind') await catchUp(id);
  if (saved?.kind !== 'copied' || gameId.value !== id) return;
  remember({ gameId: saved.id });
  setSession(session.value.withId(saved.id));
  void loadBalance();
  showNotice({ text: () => words.value.notice.keptApart, lasting: true });
}

/** Takes up the stored state of the game on the table, unless this tab has moves of its own to save. */
export async function catchUp(id: string): Promise<void> {
  if (gameId.value !== id) return;
  const state = stateOf(session.value.record);
  const stored = await gameWithId(id);
  if (stored === undefined || gameId.value !== id || stateOf(session.value.record) !== state) return;
  if (stateOf(stored.record) === state) {
    if (stored.record.assisted) markAssisted();
  } else if (statesSeen(id).includes(state) && !statesSeen(id).includes(stateOf(stored.record))) {
    noteAsSeen(id, [stateOf(stored.record)]);
    setSession(stored, { save: false });
  }
}

/** Help that comes after a win takes nothing from it. */
export function markAssisted(): void {
  const helped = session.value;
  if (helped.isWinCertain || helped.record.assisted) return;
  if (!task.value && (isLooking.value || !helped.started || helped.record.shared)) rememberHelp(helped);
  if (!isLooking.value) setSession(helped.withHelp());
}
