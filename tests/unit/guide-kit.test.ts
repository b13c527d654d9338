import { describe, expect, it } from 'vitest';
import { type Card, ORDERED_DECK } from '../../src/cards/card.ts';
import { parseLink } from '../../src/formats/link.ts';
import { rulesOf } from '../../src/games/books.ts';
import { BOOKS } from '../../src/games/index.ts';
import { patience as tripeaks } from '../../src/games/tripeaks/patience.ts';
import type { KitPosition } from '../../src/kit/position.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { loadGuide } from '../../src/loading/guide.ts';
import { NEIGHBOUR_SCENES } from '../../src/wording/guide/neighbours.ts';
import { column, oneMove, waste } from '../../src/wording/guide/piles.ts';
import type { Scene, SceneMove, ScenePile } from '../../src/wording/guide/scene.ts';

const GUIDE_PAGES = await loadGuide();

const pilesOf = (scene: Scene, kind: ScenePile['kind']) => scene.piles.filter((pile) => pile.kind === kind);
const cardsOf = (piles: readonly ScenePile[]): Card[] => piles.flatMap(({ cards }) => cards);

/** The first spot is the top of the first peak. A lone card stands for one in the last row. */
function onThePeaks(scene: Scene): (ScenePile | undefined)[] {
  const spots = pilesOf(scene, 'spot');
  if (spots.length === 0) return tripeaks.figure.map((_, pile) => (pile === 27 ? scene.piles[0] : undefined));
  return tripeaks.figure.map(({ row, lane }) =>
    spots.find(
      ({ x, y }) => Math.round(3 * y) === row - 1 && Math.abs((x - spots[0].x) / 0.89 + 1.5 - lane) < 0.1,
    ),
  );
}

function positionIn(game: string, scene: Scene): KitPosition {
  const piles = game === 'tripeaks' ? onThePeaks(scene) : pilesOf(scene, 'column');
  const unseen = ORDERED_DECK.filter((card) => !cardsOf(scene.piles).includes(card));
  return {
    rules: rulesOf({ game }),
    tableau: piles.map((pile) => ({
      faceDown: unseen.splice(0, pile?.hidden ?? 0),
      faceUp: pile?.cards ?? [],
    })),
    home: cardsOf(pilesOf(scene, 'waste')),
    stock: unseen,
    run: 0,
    score: 0,
  };
}

function play(game: string, scene: Scene, { card, to }: SceneMove) {
  const target = pilesOf(scene, 'column').indexOf(scene.piles[to]) + 1 || 'f';
  return gameOf({ game }).play(positionIn(game, scene), `${card}-${target}`);
}

/** What a picture shows of a position. A card that is turned may be any. */
function sightOf({ tableau, home }: KitPosition, known: readonly Card[]) {
  const named = (card: Card) => (known.includes(card) ? card : 'turned');
  return [home.at(-1), ...tableau.map(({ faceDown, faceUp }) => [faceDown.length, faceUp.map(named)])];
}

describe.each(BOOKS.filter(({ isFromKit }) => isFromKit).map(({ game }) => game))(
  'the page of %s',
  (game) => {
    const blocks = GUIDE_PAGES[game].nb.sections
      .flatMap((section) => section.blocks)
      .flatMap((block) => (block.kind === 'topic' ? block.blocks : [block]));
    const figures = blocks.filter(({ kind }) => kind === 'figure');
    const scenes: Scene[] = figures.flatMap(({ panels }) => panels.map(({ scene }) => scene));

    it('shows no card twice, and judges moves as the rules do', () => {
      for (const scene of scenes) {
        const shown = cardsOf(scene.piles);
        expect(new Set(shown).size).toBe(shown.length);
        for (const move of scene.moves ?? [])
          expect(play(game, scene, move).ok, move.card).toBe(move.kind !== 'illegal');
      }
    });

    it('shows what a move really leads to', () => {
      const pairs = figures.filter(({ showsOutcome }) => showsOutcome);
      expect(pairs).not.toEqual([]);
      for (const { panels } of pairs) {
        const [before, after] = panels.map(({ scene }) => scene);
        const known = cardsOf(before.piles);
        expect(sightOf(positionIn(game, after), known)).toEqual(
          sightOf(play(game, before, before.moves[0]).value, known),
        );
      }
    });

    it('links to the deal that it pictures, which can be won, and marks a card that can move', () => {
      const { query } = blocks.find(({ kind }) => kind === 'game-link');
      const { rules } = parseLink(new URLSearchParams(query)).value;
      const number = Number(new URLSearchParams(query).get('deal'));
      const referee = gameOf(rules);
      const dealt = referee.deal(referee.numberedDeck(number, rules), rules);
      const [table] = scenes;
      expect(sightOf(positionIn(game, table), ORDERED_DECK)).toEqual(sightOf(dealt, ORDERED_DECK));
      expect(referee.winnableDeals(rules)).toContain(number);
      expect(referee.legalMoves(dealt).map((move) => move.slice(0, 2))).toContain(table.marked[0]);
    });
  },
);

it.each(['tripeaks', 'golf'])('pictures a run that %s allows', (game) => {
  const [{ cards }] = NEIGHBOUR_SCENES.run.piles;
  for (const [at, card] of cards.slice(1).entries()) {
    const scene = oneMove(column(0, 0, card), waste(1, cards[at]), 'legal');
    expect(play(game, scene, scene.moves[0]).ok, card).toBe(true);
  }
});
