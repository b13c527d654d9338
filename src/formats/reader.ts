import { ok, type Result } from '../cards/result.ts';
import type { GameWords } from '../engine/game.ts';
import type { Known, Sketch } from '../engine/layout.ts';
import type { Position, Rules } from '../engine/position.ts';
import type { Referee } from '../engine/referee.ts';
import type { Coded, InEachLanguage } from '../engine/words.ts';
import type { DealProblem, Lines, ShownRules } from './deal-problem.ts';
import type { SpeltCard } from './spelling/cards.ts';
import type { TextLine } from './spelling/words.ts';
import { cardsIn, type Grid } from './tables/grid.ts';
import type { Writer } from './writer.ts';

/** A start as a text gives it, with null for each card that is not known. */
export type WrittenStart =
  | { readonly kind: 'deck'; readonly deck: readonly Known[] }
  | { readonly kind: 'table'; readonly deck: readonly Known[]; readonly longColumns: readonly number[] }
  | { readonly kind: 'position'; readonly layout: Sketch };

/** A deal, or why a text is none. `Own` is the problems that a game adds. */
export type Reading<Own extends Coded = never> = Result<WrittenStart, DealProblem | (Own & Lines)>;
export type AnyReading = Reading<Coded>;

/** A text's lines without blank ones and comments, and those of them that come after the titles. */
export interface DealText {
  readonly lines: readonly TextLine[];
  readonly body: readonly TextLine[];
  /** With its comments too. */
  readonly whole: string;
}

/** The ways in which one game's deals are written. A plain deck line needs none of it, and a position only the referee. */
export interface Reader<Of extends Position = Position> {
  readonly game: Of['rules']['game'];
  readonly referee: Referee<Of>;
  /** What a title calls the game. */
  readonly title: RegExp;
  /** Sentences for the problems that are this reader's own. */
  readonly words?: InEachLanguage<Pick<GameWords, 'problems'>>;
  /** For the command's help: an example of each form of move that is the game's own, and what it means. */
  readonly moveHelp?: readonly (readonly [example: string, meaning: string])[];
  /** The deal, or why it cannot be told. Nothing, if the grid is not this game's table. The cards are not checked. */
  readTable(grid: Grid): AnyReading | undefined;
  /** Whether a grid that is no fresh deal still looks like this game. */
  resembles(grid: Grid, isAskedFor: boolean): boolean;
  /** Set if its table has none, so that a remark on the order of columns leaves no doubt. */
  readonly hasNoColumns?: true;
  /** Whether lines that pass for a deck in dealing order may be this game's table after all. */
  mayBePiled?(grid: Grid): boolean;
  /** For a game with cards of its own: the rules under which it has just these. */
  rulesShownBy?(cards: readonly Known[]): ShownRules | undefined;
  /** For a text in a format that is not a table. Nothing, if it is in none of this game's. */
  readOwnFormat?(text: DealText): AnyReading | undefined;
  /** A second try at a text that could not be read as a table. Nothing, unless it knows better. */
  readAgain?(text: DealText, asTable: Coded, isAskedFor: boolean): AnyReading | undefined;
  /** The formats that only this game can be written in, by name. */
  readonly writers?: Readonly<Record<string, Writer>>;
}

/** What a text is read with: the rules that were asked for, and the readers of all the games. */
export interface Asked {
  readonly rules: Rules;
  readonly readers: readonly Reader[];
}

export function readerFor({ rules, readers }: Asked): Reader {
  return readers.find(({ game }) => game === rules.game)!;
}

export function dealOf(...parts: (readonly SpeltCard[])[]): Reading {
  return ok({ kind: 'deck', deck: cardsIn(parts.flat()) });
}

/** The game that a text's titles and comments name, if they name just one. */
export function gameNamedIn(text: string, readers: readonly Reader[]): string | undefined {
  const named = readers.filter(({ title }) => title.test(text));
  return named.length === 1 ? named[0]!.game : undefined;
}
