import { Ban, Check, Flame, Infinity as Endless, RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Card } from '../../cards/card.ts';
import { isOnTable, lowestShowing, type Pile, type PileCard, runOn } from '../../engine/pile.ts';
import { SUIT_PATHS } from '../art/pips.ts';
import { pileText } from '../core/pile-text.ts';
import { activate, isWorthAStop } from './actions.ts';
import { askedCard, tintOf } from './cues.ts';
import { isSquaredUnder } from './fan.ts';
import { offsetStyle, rectStyle } from './geometry.ts';
import type { PlacedPile } from './layout.ts';
import { cursorIndex, pickedUpIndex } from './marked-card.ts';
import { cardElements } from './view.ts';

/** Cards kept under the ones that show, so that a pile never looks empty while its top is dragged or flying. */
const SPARE_CARDS = 3;

export function PileView({ placed }: { placed: PlacedPile }): JSX.Element {
  const { pile, area, slot, points } = placed;
  const showing = lowestShowing(pile);
  const cursor = cursorIndex(pile);
  const pickedUp = pickedUpIndex(pile);
  const isDrawn = (index: number): boolean =>
    index >= showing - SPARE_CARDS || !isSquaredUnder(points, index);

  // A screen reader or a script clicks without any pointer.
  const onClick = (event: MouseEvent): void => {
    if (event.detail !== 0) return;
    const clicked = pile.cards.findIndex(({ key }) => cardElements.get(key) === event.target);
    activate(pile, clicked < 0 ? cursor : clicked);
  };

  return (
    <div
      class={`pile ${pile.kind}`}
      data-pile={pile.id}
      style={rectStyle(area)}
      role="button"
      tabIndex={isWorthAStop(pile) ? 0 : -1}
      hidden={!isOnTable(pile)}
      aria-label={pileText(pile)}
      onClick={onClick}
    >
      <div class={`slot ${pile.cards.length === 0 ? 'cursor top' : ''}`} style={offsetStyle(slot, area)}>
        <SlotMark pile={pile} />
      </div>
      {pile.cards.map((lying, index) => {
        if (!isDrawn(index)) return null;
        const shows =
          lying.known && (index >= showing || !isSquaredUnder(points, index)) && pile.kind !== 'stock';
        const classes = [
          ...pictureOf(lying, pile),
          isSquaredUnder(points, index) && 'squared',
          askedCard.value === lying.key && 'asked',
          shows && tintOf(lying.card),
          pile.kind === 'spot' && pile.isCovered && 'covered',
          pile.kind === 'discard' && pile.setSize === undefined && 'spent',
          pile.kind === 'column' && lying.faceUp && index < (pile.movableFrom ?? 0) && 'covered',
          index === cursor && 'cursor',
          index === pile.cards.length - 1 && 'top',
          pickedUp >= 0 && index >= pickedUp && 'picked-up',
        ];
        return (
          <CardView
            key={lying.key}
            cardKey={lying.key}
            shown={shows ? lying.card : undefined}
            classes={classes.filter(Boolean).join(' ')}
            {...offsetStyle(points[index]!, area)}
          />
        );
      })}
      {pile.kind === 'stock' && <StockCount pile={pile} />}
      {runOn(pile) > 0 && (
        <div class="run-count" aria-hidden="true">
          <Flame />
          <b>{runOn(pile)}</b>
        </div>
      )}
    </div>
  );
}

function pictureOf({ card, known, faceUp }: PileCard, pile: Pile): string[] {
  if (!known && faceUp) return ['unnamed'];
  if (!known || pile.kind === 'stock') return ['back'];
  return [`face-${card}`, faceUp ? 'face-up' : 'face-down'];
}

interface CardProps {
  cardKey: string;
  shown: Card | undefined;
  classes: string;
  left: string;
  top: string;
}

function CardView({ cardKey, shown, classes, left, top }: CardProps): JSX.Element {
  const register = useCallback(
    (element: HTMLElement | null) => {
      if (element === null) return undefined;
      cardElements.set(cardKey, element);
      return () => {
        if (cardElements.get(cardKey) === element) cardElements.delete(cardKey);
      };
    },
    [cardKey],
  );
  return <div ref={register} class={`card ${classes}`} data-card={shown} style={{ left, top }} />;
}

function SlotMark({ pile }: { pile: Pile }): JSX.Element | null {
  if (pile.kind === 'stock') return pile.canTurn ? <RotateCw class="can-turn" /> : <Ban />;
  if (pile.kind === 'column' && pile.takesOnlyKings) return <span aria-hidden="true" data-mark="K" />;
  if (pile.kind === 'discard') return <Check />;
  if (pile.kind !== 'foundation') return null;
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d={SUIT_PATHS[pile.suit]} fill="currentColor" />
    </svg>
  );
}

function StockCount({ pile }: { pile: Extract<Pile, { kind: 'stock' }> }): JSX.Element {
  return (
    <div class="stock-count" aria-hidden="true">
      <b>{pile.cards.length}</b>
      {pile.passesLeft !== undefined && !pile.hasOnePass && (
        <span>
          {pile.passesLeft === Infinity ? <Endless class="endless" /> : <RotateCw />}
          {pile.passesLeft !== Infinity && pile.passesLeft}
        </span>
      )}
    </div>
  );
}
