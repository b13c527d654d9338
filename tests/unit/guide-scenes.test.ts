import { describe, expect, it } from 'vitest';
import { type Card, ORDERED_DECK, suitOf } from '../../src/cards/card.ts';
import { cardMove } from '../../src/engine/move.ts';
import { SCENES } from '../../src/games/klondike/guide/scenes.ts';
import { fitsOn, whyIllegal } from '../../src/games/klondike/legality.ts';
import { deal } from '../../src/games/klondike/position.ts';
import { PRESETS } from '../../src/games/klondike/rules.ts';
import { loadGuide } from '../../src/loading/guide.ts';
import type { Block } from '../../src/wording/guide/page.ts';
import type { Scene, SceneMove, ScenePile } from '../../src/wording/guide/scene.ts';
import { after, sketch } from '../support/positions.ts';

const GUIDE_PAGES = await loadGuide();

const scenes: [string, Scene][] = Object.entries(SCENES);
const pilesOf = (scene: Scene, kind: ScenePile['kind']) => scene.piles.filter((pile) => pile.kind === kind);
const cardsOf = (piles: readonly ScenePile[]): Card[] => piles.flatMap(({ cards }) => cards);

function isLegal(scene: Scene, { card, to }: SceneMove): boolean {
  const columns = pilesOf(scene, 'column');
  const position = sketch({
    columns: columns.map(({ cards }) => cards.join(' ')),
    home: cardsOf(pilesOf(scene, 'foundation')).join(' '),
    waste: cardsOf(pilesOf(scene, 'fan')).join(' '),
  });
  const target = scene.piles[to];
  if (target.kind === 'column') return !whyIllegal(position, cardMove(card, columns.indexOf(target) + 1));
  return (
    !whyIllegal(position, cardMove(card, 'f')) && target.cards.every((top) => suitOf(top) === suitOf(card))
  );
}

/** A block without its words. */
function shapeOf(block: Block): unknown {
  if (typeof block === 'string') return 'paragraph';
  if (block.kind === 'topic') return block.blocks.map(shapeOf);
  if (block.kind === 'figure') return block.panels.map(({ scene }) => scene);
  if (block.kind === 'table') return block.rows.map((row) => row.length);
  return block.kind === 'game-link' ? block.query : block.kind;
}

describe('the pictures in the guide', () => {
  it.each(scenes)('%s shows no card twice, and only proper runs', (_, scene) => {
    const shown = cardsOf(scene.piles);
    expect(new Set(shown).size).toBe(shown.length);
    for (const { cards } of pilesOf(scene, 'column')) {
      expect(cards.slice(1).filter((card, index) => !fitsOn(card, cards[index]))).toEqual([]);
    }
  });

  it.each(scenes.filter(([, { moves }]) => moves))('%s judges its moves as the rules do', (_, scene) => {
    for (const move of scene.moves) expect(isLegal(scene, move), move.card).toBe(move.kind !== 'illegal');
  });

  it('ends the deal as the game does', () => {
    const { columns } = deal(ORDERED_DECK, PRESETS.classic);
    expect(SCENES.lastRow.piles.map(({ hidden, cards }) => [hidden, cards.length])).toEqual(
      columns.map(({ faceDown, faceUp }) => [faceDown.length, faceUp.length]),
    );
  });

  it('shifts the stock as draw three does', () => {
    const stock = cardsOf(SCENES.stockAsItIs.piles).join(' ');
    let position = after(sketch({ draw: 3, stock, columns: ['7H'] }), 'd 6S-1 d d d');
    for (const { cards } of SCENES.stockShifted.piles) {
      position = after(position, 'd');
      expect(position.waste.slice(-cards.length)).toEqual(cards);
    }
  });
});

it.each(Object.entries(GUIDE_PAGES))('%s has the same parts in both languages', (_, { nb, en }) => {
  const [norwegian, english] = [nb, en].map(({ sections }) =>
    sections.map(({ id, blocks }) => [id, blocks.map(shapeOf)]),
  );
  expect(norwegian).toEqual(english);
});
