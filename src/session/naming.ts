// A game that was entered from another table learns its cards one by one.
import type { Card } from '../cards/card.ts';
import type { Game } from '../engine/game.ts';
import { EMPTY_LAYOUT, looseCards, type Sketch, withCards } from '../engine/layout.ts';
import type { Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import {
  cardsLeft,
  cardsOfStart,
  deduced,
  keysOf,
  knownOfStart,
  type NamedStart,
  type ShownStandIn,
  sketchAt,
  standInsOnShow,
  withKnown,
} from '../engine/stand-ins.ts';
import { firstPosition } from '../engine/start.ts';
import { wholeDeckOf } from '../games/books.ts';
import type { GameRecord } from './record.ts';

export function hasStandIns({ named, rules }: GameRecord): boolean {
  return named !== undefined && named.length < wholeDeckOf(rules).length;
}

/** The cards that must be named before the last of `positions` can be played on. */
export function cardsToName(game: Game, record: GameRecord, positions: readonly Position[]): ShownStandIn[] {
  if (!hasStandIns(record)) return [];
  const [now, before = now] = [positions.at(-1)!, positions.at(-2)];
  return standInsOnShow(game.piles(now), record.named, game.piles(before));
}

export function sketchOfStart(game: Game, { start, rules, named }: GameRecord): Sketch {
  return sketchAt(game, firstPosition(game, start, rules), named);
}

/** The cards that the player has not come across yet. */
export function cardsNotNamed({ named = [], rules }: GameRecord): Card[] {
  return cardsLeft(
    named.map((key) => key.slice(0, 2) as Card),
    wholeDeckOf(rules),
  );
}

/** The start with a card where that stand-in lay, and any others that follow from it. */
export function withCardNamed(game: Game, record: GameRecord, standIn: string, card: Card): NamedStart {
  const { start, rules } = record;
  const whole = wholeDeckOf(rules);
  const known = knownOfStart(record, whole).with(keysOf(cardsOfStart(start), whole).indexOf(standIn), card);
  const sketch =
    start.kind === 'position' ? withCards(start.layout, known) : { ...EMPTY_LAYOUT, stock: known };
  return renamed(record, looseCards(deduced(sketch, game.outline(rules))));
}

export function withOtherStandIns(record: GameRecord, turn: number): NamedStart {
  return renamed(record, knownOfStart(record, wholeDeckOf(record.rules)), turn);
}

/** The names keep their order, by which two copies of a game are compared. */
function renamed(record: GameRecord, known: readonly (Card | null)[], turn = 0): NamedStart {
  if (record.start.kind === 'deal') return record;
  const whole = wholeDeckOf(record.rules);
  const { start, named } = withKnown(record.start, known, whole, turn);
  const [before, after] = [record.start, start].map((each) => keysOf(cardsOfStart(each), whole));
  const kept = record.named!.map((key) => after![before!.indexOf(key)] ?? key);
  return { start, named: [...new Set([...kept, ...named])] };
}

/** What each move would be called, had the corrected cards been named from the first. */
export function renamingFor(before: Sketch, after: Sketch): (move: Move) => Move {
  const names = new Map<string, Card>();
  const pilesOf = ({ stock, waste, columns, cells = [] }: Sketch): (readonly (Card | null)[])[] => [
    stock,
    waste,
    ...columns.flatMap(({ faceDown, faceUp }) => [faceDown, faceUp]),
    ...cells,
  ];
  const corrected = pilesOf(after);
  for (const [at, pile] of pilesOf(before).entries()) {
    if (corrected[at]?.length !== pile.length) continue;
    for (const [index, card] of pile.entries()) {
      const right = corrected[at][index];
      if (card && right && card !== right) names.set(card, right);
    }
  }
  return (move) => move.replaceAll(/[2-9TJQKA][CDHS]/gu, (card) => names.get(card) ?? card) as Move;
}
