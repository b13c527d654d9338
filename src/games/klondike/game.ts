import { numberedDeck } from '../../cards/shuffle.ts';
import type { Game } from '../game.ts';
import { finish } from './finish.ts';
import { drop, tap } from './gestures.ts';
import { legalMoves } from './legality.ts';
import { piles } from './piles.ts';
import { play } from './play.ts';
import { deal, hasSeenStock, isWon, type KlondikePosition } from './position.ts';
import type { KlondikeRules } from './rules.ts';
import { safeMove } from './safe.ts';
import { points } from './score.ts';

export const klondike: Game<KlondikeRules, KlondikePosition> = {
  numberedDeck,
  deal,
  legalMoves,
  play,
  isWon,
  points,
  piles,
  tap,
  drop,
  safeMove,
  finish,
  mayTellStuck: hasSeenStock,
};
