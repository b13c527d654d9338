import { describe, expect, it } from 'vitest';
import { type Card, rankOf } from '../../src/cards/card.ts';
import { parseLink } from '../../src/formats/link.ts';
import { GAME_IDS, presetOf, rulesOf } from '../../src/games/books.ts';
import { game as freecell } from '../../src/games/freecell/game.ts';
import { SCENES as FREECELL } from '../../src/games/freecell/guide/scenes.ts';
import { game as pyramid } from '../../src/games/pyramid/game.ts';
import { SCENES as PYRAMID } from '../../src/games/pyramid/guide/scenes.ts';
import { game as spider } from '../../src/games/spider/game.ts';
import { SCENES as SPIDER } from '../../src/games/spider/guide/scenes.ts';
import { gameOf } from '../../src/library/lookup.ts';
import type { GameId } from '../../src/library/released-types.ts';
import { loadGuide } from '../../src/loading/guide.ts';
import { CARD_COUNTS } from '../../src/wording/guide/compare/cards.ts';
import type { Scene, SceneMove, ScenePile } from '../../src/wording/guide/scene.ts';

const GUIDE_PAGES = await loadGuide();

const pilesOf = (scene: Scene, kind: ScenePile['kind']) => scene.piles.filter((pile) => pile.kind === kind);

function dealt(game: GameId) {
  const rules = rulesOf({ game });
  return gameOf({ game }).deal(gameOf({ game }).numberedDeck(1, rules), rules);
}

function playFreeCell(scene: Scene, { card, to }: SceneMove) {
  const columns = pilesOf(scene, 'column');
  const cells = pilesOf(scene, 'cell').map(({ cards }) => cards[0] ?? null);
  const position = { ...dealt('freecell'), cells, columns: columns.map(({ cards }) => cards) };
  return freecell.play(position, `${card}-${columns.indexOf(scene.piles[to]) + 1 || 'c'}`);
}

function playSpider({ piles }: Scene, { card, to }: SceneMove) {
  const columns = piles.map(({ cards }) => ({ faceDown: [], faceUp: cards.map((each) => `${each}1`) }));
  return spider.play({ ...dealt('spider'), columns }, `${card}-${to + 1}`);
}

/** The scene shows part of the two lowest rows, which begin at spots 15 and 21. */
function playPyramid({ piles }: Scene, { card, to }: SceneMove) {
  const spots = Array<Card | null>(28).fill(null);
  for (const { x, y, cards } of piles) spots[(y === 0 ? 15 : 21) + Math.floor(x)] = cards[0];
  return pyramid.play({ ...dealt('pyramid'), pyramid: spots, stock: [] }, `${card}-${piles[to].cards[0]}`);
}

describe.each([
  ['FreeCell', FREECELL, playFreeCell],
  ['Spider', SPIDER, playSpider],
  ['Pyramid', PYRAMID, playPyramid],
])('the pictures of %s', (_, scenes, play) => {
  it.each(Object.entries<Scene>(scenes))(
    '%s shows no card twice, and judges as the rules do',
    (_name, scene) => {
      const shown = scene.piles.flatMap(({ cards }) => cards);
      expect(new Set(shown).size).toBe(shown.length);
      for (const move of scene.moves ?? [])
        expect(play(scene, move).ok, move.card).toBe(move.kind !== 'illegal');
    },
  );
});

it('lays Spider out as the game does', () => {
  expect(pilesOf(SPIDER.table, 'column').map(({ hidden }) => hidden)).toEqual(
    dealt('spider').columns.map(({ faceDown }) => faceDown.length),
  );
});

it('shows all seven ways to make 13', () => {
  const sums = PYRAMID.pairs.piles.map(({ cards }) => cards.reduce((sum, card) => sum + rankOf(card), 0));
  expect(sums).toEqual(Array(7).fill(13));
});

it.each(GAME_IDS)('compares the cards of %s as they are dealt', (game) => {
  const cards = gameOf({ game })
    .piles(dealt(game))
    .flatMap((pile) => pile.cards);
  expect(CARD_COUNTS[game]).toEqual({
    decks: cards.length / 52,
    hidden: cards.filter(({ faceUp }) => !faceUp).length,
  });
});

it.each([
  ['freecell', ['freecell', 'threeCells', 'twoCells', 'oneCell', 'freecell']],
  ['spider', ['oneSuit', 'twoSuits', 'fourSuits']],
  ['pyramid', ['pyramid', 'classicPyramid']],
  ['tripeaks', ['tripeaks', 'tripeaks']],
  ['golf', ['golf', 'golf']],
  ['aces-up', ['acesUp', 'acesUp']],
  ['yukon', ['yukon', 'yukon']],
  ['compare', ['classic', 'freecell', 'oneSuit', 'pyramid', 'tripeaks', 'golf', 'acesUp', 'yukon']],
])('the links on the %s page start the games that they name', (name, presets) => {
  const links = GUIDE_PAGES[name].nb.sections
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => (block.kind === 'topic' ? block.blocks : [block]))
    .filter(({ kind }) => kind === 'game-link');
  expect(links.map(({ query }) => presetOf(parseLink(new URLSearchParams(query)).value.rules))).toEqual(
    presets,
  );
});
