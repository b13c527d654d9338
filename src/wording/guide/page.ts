import type { Card } from '../../cards/card.ts';
import type { Scene } from './scene.ts';

export interface GuidePage {
  readonly title: string;
  /** What the other pages call it. */
  readonly label: string;
  /** Under the title, and for search engines. */
  readonly summary: string;
  /** The hand that is fanned beside the title: five cards at most. */
  readonly cover: readonly Card[];
  readonly sections: readonly Section[];
}

export interface Section {
  /** Its anchor: the same in every language, and kept for good. */
  readonly id: string;
  readonly title: string;
  readonly blocks: readonly Block[];
}

/** A string is a paragraph. */
export type Block = string | Topic | List | Note | Figure | Table | GameLink;

/** A part of a section under a heading of its own. Print keeps it on one sheet. */
export interface Topic {
  readonly kind: 'topic';
  readonly title: string;
  readonly blocks: readonly Exclude<Block, Topic>[];
}

/** The lead is set in bold, and the text runs on from it. */
export interface Point {
  readonly lead?: string;
  readonly text: string;
}

export interface List {
  readonly kind: 'steps' | 'list';
  readonly items: readonly Point[];
}

export interface Note extends Point {
  readonly kind: 'note';
}

export interface Panel {
  readonly scene: Scene;
  /** What the picture shows, for a reader who cannot see it. */
  readonly alt: string;
  readonly caption: string;
}

export interface Figure {
  readonly kind: 'figure';
  readonly panels: readonly Panel[];
  /** Heads each caption with whether the panel's move is allowed. */
  readonly showsVerdicts?: true;
  /** The second panel is the first one after its move. */
  readonly showsOutcome?: true;
  /** What the scene's numbered areas are. */
  readonly key?: readonly Point[];
}

/** A percentage is drawn as a bar too. */
export type Cell = string | { readonly percent: number; readonly text: string };

export interface Table {
  readonly kind: 'table';
  readonly caption: string;
  readonly head: readonly string[];
  /** The first cell of a row is its heading. */
  readonly rows: readonly (readonly Cell[])[];
}

export interface GameLink {
  readonly kind: 'game-link';
  /** What the game is to open, without the language: `lesson=first-game`. */
  readonly query: string;
  readonly text: string;
}

/** The words around the text of every page. */
export interface FrameWords {
  readonly languageName: string;
  readonly site: string;
  readonly pages: string;
  readonly toGame: string;
  readonly contents: string;
  readonly toContents: string;
  readonly legal: string;
  readonly illegal: string;
  readonly credits: string;
}
