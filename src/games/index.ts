import type { RuleBook } from '../engine/rule-book.ts';
import { book as acesUp } from './aces-up/book.ts';
import { book as freecell } from './freecell/book.ts';
import { book as golf } from './golf/book.ts';
import { book as klondike } from './klondike/book.ts';
import { book as pyramid } from './pyramid/book.ts';
import { book as spider } from './spider/book.ts';
import { book as tripeaks } from './tripeaks/book.ts';
import { book as yukon } from './yukon/book.ts';

/** The only list of games, in the order they are offered. The first is meant wherever no game is named. */
export const BOOKS: readonly RuleBook[] = [
  klondike,
  freecell,
  spider,
  pyramid,
  tripeaks,
  golf,
  acesUp,
  yukon,
];
