import type { Game } from '../../engine/game.ts';
import { winnableDeals } from './advice/winnable.ts';
import type { Refusal } from './codes.ts';
import { drop, locate, tap } from './gestures.ts';
import type { SpiderPosition, SpiderView } from './position.ts';
import { referee } from './referee.ts';
import { seating } from './seating.ts';
import { searchStuck } from './solver/stuck.ts';
import * as en from './wording/en.ts';
import * as nb from './wording/nb.ts';

export const game: Game<SpiderPosition, SpiderView, Refusal> = {
  ...referee,
  seating,
  words: { nb, en },
  locate,
  tap,
  drop,
  searchStuck,
  winnableDeals,
  // The move keeps its cost, and the undo costs as much again.
  undoCost: 2,
};
