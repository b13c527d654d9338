import type { Game } from '../../engine/game.ts';
import { GRADES } from '../../engine/grades.ts';
import { winnableDeals } from './advice/reserve.ts';
import type { Refusal } from './codes.ts';
import { finish } from './finish.ts';
import { drop, locate, tap } from './gestures.ts';
import { LESSONS } from './lessons.ts';
import { hasSeenStock, type KlondikePosition } from './position.ts';
import { referee } from './referee.ts';
import { safeMove } from './safe.ts';
import { points } from './score.ts';
import { seating } from './seating.ts';
import { searchStuck } from './solver/stuck.ts';
import type { KlondikeView } from './view.ts';
import * as en from './wording/en.ts';
import * as nb from './wording/nb.ts';

export const game: Game<KlondikePosition, KlondikeView, Refusal> = {
  ...referee,
  seating,
  words: { nb, en },
  locate,
  tap,
  drop,
  searchStuck,
  winnableDeals,
  couldBeAllowed: ({ code }) => code === 'take-back-off',
  finish,
  safeMove,
  points,
  hidesStuck: (position) => !hasSeenStock(position),
  grades: GRADES,
  hasStyles: true,
  coach: { causes: { nb: nb.causes, en: en.causes } },
  lessons: LESSONS,
};
