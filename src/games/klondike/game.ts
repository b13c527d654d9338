import { numberedDeck } from '../../cards/shuffle.ts';
import { foundationsProblem } from '../building.ts';
import type { Game } from '../game.ts';
import { finish } from './finish.ts';
import { drop, locate, tap } from './gestures.ts';
import { layoutProblem } from './layout.ts';
import { legalMoves } from './legality.ts';
import { piles } from './piles.ts';
import { play } from './play.ts';
import { deal, hasSeenStock, isWon, type KlondikePosition } from './position.ts';
import type { KlondikeRules } from './rules.ts';
import { interruptsLook, safeMove } from './safe.ts';
import { points } from './score.ts';
import { seating } from './seating.ts';
import { viewOf } from './view.ts';

export const game: Game<KlondikeRules, KlondikePosition> = {
  notation: /^(?:d|\w\w-(?:f|\d+))$/u,
  seating,
  numberedDeck,
  deal,
  legalMoves,
  play,
  isWon,
  points,
  whyImpossible: (position) =>
    foundationsProblem(position.foundations) ?? layoutProblem(position, position.rules),
  viewOf,
  piles,
  locate,
  tap,
  drop,
  safeMove,
  finish,
  hidesStuck: (position) => !hasSeenStock(position),
  interruptsPlan: interruptsLook,
};
