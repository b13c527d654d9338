import { numberedDeck } from '../../cards/shuffle.ts';
import { foundationsProblem } from '../../engine/building.ts';
import { layoutProblem } from '../../engine/outline.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Refusal } from './codes.ts';
import { outline, setUp } from './layout.ts';
import { legalMoves } from './legality.ts';
import { piles } from './piles.ts';
import { play } from './play.ts';
import { deal, isWon, type KlondikePosition } from './position.ts';
import { interruptsLook } from './safe.ts';
import { type KlondikeView, viewOf } from './view.ts';

export const referee: Referee<KlondikePosition, KlondikeView, Refusal> = {
  notation: /^(?:d|\w\w-(?:f|\d+))$/u,
  numberedDeck,
  deal,
  outline,
  setUp,
  legalMoves,
  play,
  isWon,
  whyImpossible: (position) =>
    foundationsProblem(position.foundations) ?? layoutProblem(position, outline(position.rules)),
  viewOf,
  piles,
  interruptsPlan: interruptsLook,
};
