// The library's types, which name each game's own. A game that is not entered here works, but is not typed.
import type { Sketch } from '../engine/layout.ts';
import type { IllegalLine as LineOf } from '../engine/line.ts';
import type { DealProblem as CommonDealProblem, Lines } from '../formats/deal-problem.ts';
import type { NoSuchFormat, WritingProblem } from '../formats/writer.ts';
import type { FreeCellPosition } from '../games/freecell/position.ts';
import type { KlondikePosition } from '../games/klondike/position.ts';
import type { KlondikeView } from '../games/klondike/view.ts';
import type { PyramidPosition, PyramidView } from '../games/pyramid/position.ts';
import type { SpiderPosition, SpiderView } from '../games/spider/position.ts';
import type { AcesUpPosition, AcesUpView, IllegalMove as AcesUpRefusal } from '../games/aces-up/subpath.ts';
import type { OwnReason as AcesUpReason } from '../games/aces-up/words.ts';
import type { GolfPosition, GolfView } from '../games/golf/subpath.ts';
import type { TriPeaksPosition, TriPeaksView } from '../games/tripeaks/subpath.ts';
import type { YukonPosition, YukonView } from '../games/yukon/subpath.ts';
import type { KitReason } from '../kit/codes.ts';
import type { CommonProblem } from '../wording/problem.ts';
import type * as freecell from '../games/freecell/codes.ts';
import type * as klondike from '../games/klondike/codes.ts';
import type * as pyramid from '../games/pyramid/codes.ts';
import type * as spider from '../games/spider/codes.ts';
import type * as hints from '../wording/advice.ts';
import type * as reviews from '../wording/review-report.ts';

export type { DealFormat } from '../formats/writer.ts';
export type { FreeCellPosition } from '../games/freecell/position.ts';
export type { FreeCellRules } from '../games/freecell/rules.ts';
export type { Column, KlondikePosition } from '../games/klondike/position.ts';
export { type KlondikeRules, PRESETS } from '../games/klondike/rules.ts';
export type { KlondikeView } from '../games/klondike/view.ts';
export type { PyramidPosition, PyramidView } from '../games/pyramid/position.ts';
export type { PyramidRules } from '../games/pyramid/rules.ts';
export type { SpiderPosition, SpiderView } from '../games/spider/position.ts';
export type { SpiderRules } from '../games/spider/rules.ts';
export type { AcesUpPosition, AcesUpRules, AcesUpView } from '../games/aces-up/subpath.ts';
export type { GolfPosition, GolfRules, GolfView } from '../games/golf/subpath.ts';
export type { TriPeaksPosition, TriPeaksRules, TriPeaksView } from '../games/tripeaks/subpath.ts';
export type { YukonPosition, YukonRules, YukonView } from '../games/yukon/subpath.ts';

export type AnyPosition =
  | KlondikePosition
  | FreeCellPosition
  | SpiderPosition
  | PyramidPosition
  | TriPeaksPosition
  | GolfPosition
  | AcesUpPosition
  | YukonPosition;

/** FreeCell hides nothing, so its position is its view. */
export type AnyView =
  | KlondikeView
  | FreeCellPosition
  | SpiderView
  | PyramidView
  | TriPeaksView
  | GolfView
  | AcesUpView
  | YukonView;

export type GameId = AnyPosition['rules']['game'];
/** The game that is meant where none is named. */
export type FirstGame = 'klondike';

export type ViewOf<Game extends GameId> = Extract<AnyView, { readonly rules: { readonly game: Game } }>;

export type PositionOf<Game extends GameId> = Extract<
  AnyPosition,
  { readonly rules: { readonly game: Game } }
>;

/** A table of any game in one shape, with null for each card that is not known. */
export interface TableSketch<Game extends GameId = GameId> extends Sketch {
  readonly rules: PositionOf<Game>['rules'];
}

/** Any of a game's rules. */
export type SomeRules<Game extends GameId> = { readonly game?: Game } & NoInfer<
  Partial<PositionOf<Game>['rules']>
>;

/** The rule that a move breaks. */
export type IllegalMove =
  klondike.Refusal | freecell.Refusal | spider.Refusal | pyramid.Refusal | AcesUpRefusal;
export type IllegalLine = LineOf<IllegalMove>;

/** Why a text is not one deal or position. */
export type DealProblem = WithGameIds<
  CommonDealProblem | klondike.TextProblem | ((freecell.LongColumns | spider.UnclearStock) & Lines)
>;

type WithGameIds<Each> = Each extends { readonly game: string }
  ? Each & { readonly game: GameId; readonly orGame?: GameId }
  : Each;

/** Why a format cannot hold a position. */
export type FormatProblem = WritingProblem;

/** Everything that can go wrong with a caller's input, as data. */
export type Problem =
  | Exclude<CommonProblem, { code: 'illegal-move' }>
  | IllegalMove
  | IllegalLine
  | DealProblem
  | FormatProblem
  | NoSuchFormat;

/** Why a hint's move is made. Columns are counted from 1. */
export type Reason =
  klondike.Reason | freecell.Reason | spider.Reason | pyramid.Reason | KitReason | AcesUpReason;
export type Suggestion = hints.Suggestion<Reason>;
export type Hint = hints.Hint<Reason>;
export type Review = reviews.Review<klondike.MistakeCause>;
export type ReviewNote = reviews.ReviewNote<klondike.MistakeCause>;
