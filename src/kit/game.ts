import type { Card } from '../cards/card.ts';
import type { Game, GameWords } from '../engine/game.ts';
import type { CardMove } from '../engine/move.ts';
import type { Rules } from '../engine/position.ts';
import type { Seating } from '../engine/seating.ts';
import type { Coded, InEachLanguage } from '../engine/words.ts';
import type { KitRefusal } from './codes.ts';
import { finish, safeMove } from './finish.ts';
import { drop, locate, tap } from './gestures.ts';
import type { Patience } from './patience.ts';
import type { KitPosition, KitView } from './position.ts';
import { refereeOf } from './referee.ts';
import { searchStuck } from './search/stuck.ts';
import { seatingOf } from './seating.ts';
import * as en from './wording/en.ts';
import * as nb from './wording/nb.ts';

export type KitGame<Own extends Rules = Rules, Refusal extends Coded = Coded> = Game<
  KitPosition<Own>,
  KitView<Own>,
  Refusal | KitRefusal
>;

/** What the kit cannot tell from a game's rules. */
interface Particulars extends Pick<Seating, 'usualColumn'> {
  /** Deal numbers that are proven winnable. */
  readonly winnable: readonly number[];
  /** Sentences for any refusals and reasons of its own. */
  readonly words?: InEachLanguage<Omit<GameWords, 'whyStuck'>>;
}

export function gameOf<Own extends Rules, Refusal extends Coded = never>(
  patience: Patience<Refusal>,
  { usualColumn, winnable, words }: Particulars,
): KitGame<Own, Refusal> {
  const { kind } = patience.home;
  const joined = (kit: typeof en, own?: Omit<GameWords, 'whyStuck'>): GameWords => ({
    problems: { ...kit.problems, ...own?.problems },
    reasons: { ...kit.reasons, ...own?.reasons },
    whyStuck: kit.whyStuck[kind],
  });
  return {
    ...refereeOf<Own, Refusal>(patience),
    seating: seatingOf(patience, usualColumn),
    words: { nb: joined(nb, words?.nb), en: joined(en, words?.en) },
    locate: (_position, move) => locate(patience, move as CardMove),
    tap: (position, key) => tap(patience, position, key as Card),
    drop: (position, key, pile) => drop(patience, position, key as Card, pile),
    searchStuck: (position) => searchStuck(patience, position),
    hidesStuck: ({ stock }) => stock.length > 0,
    winnableDeals: () => winnable,
    ...(kind === 'foundations' && {
      finish: (position) => finish(patience, position),
      safeMove: (position) => safeMove(patience, position),
    }),
  };
}
