import { randomDealNumber } from '../../../cards/shuffle.ts';
import type { Grade } from '../../../engine/grades.ts';
import type { Rules } from '../../../engine/position.ts';
import { rulesQuery } from '../../../formats/link.ts';
import type { Session } from '../../../session/session.ts';
import { gameId, isLooking } from '../../core/current.ts';
import { interrupted, ownChoice, randomStart, startGame, switchTo } from '../../core/opening.ts';
import { settings } from '../../storage/settings.ts';
import { BackgroundWorker } from '../../workers/background-worker.ts';

/** Lets the cards land before the search for the next deal begins. */
const SEARCH_DELAY_MS = 1200;

const dealer = new BackgroundWorker();
const prepared = new Map<string, number>();
let sought: string | undefined;
let listTurn: number | undefined;

const keyOf = (rules: Rules, grade: Grade): string => `${grade} ${rulesQuery(rules)}`;

/** Has a deal of the chosen kind found in the background, so that it is ready when it is asked for. */
export async function prepareDeal({ game, rules } = ownChoice()): Promise<void> {
  const grade = settings.peek().deals;
  if (grade === 'random' || !game.grades) return dealer.drop();
  const key = keyOf(rules, grade);
  if (prepared.has(key) || sought === key) return;
  sought = key;
  const found = await dealer.ask('findDeal', { rules, grade });
  if (sought === key) sought = undefined;
  if (typeof found === 'number') prepared.set(key, found);
}

export function keepDealReady(): void {
  gameId.subscribe(() => setTimeout(() => void prepareDeal(), SEARCH_DELAY_MS));
}

/** Never waits: if no winnable deal has been found yet, one comes from the game's list. */
export function startNewDeal({ game, rules } = ownChoice()): void {
  const grade = settings.value.deals;
  if (grade === 'random') return startGame(game, randomStart(), rules);
  const key = keyOf(rules, grade);
  const listed = game.winnableDeals(rules, grade);
  listTurn ??= randomDealNumber();
  const number = prepared.get(key) ?? listed[listTurn++ % listed.length]!;
  prepared.delete(key);
  startGame(game, { kind: 'deal', number }, rules, {
    origin: game.grades ? { kind: 'graded', grade } : { kind: 'winnable' },
  });
}

/** The game that leaving a lesson or a past game goes back to. After a lesson, a game that was won is done with. */
export function gameToReturnTo(): Session | undefined {
  return isLooking.value || !interrupted.value?.won ? interrupted.value : undefined;
}

export function returnToOwnGame(): void {
  const own = gameToReturnTo();
  if (own === undefined) startNewDeal();
  else switchTo(own);
}
