import { useSignal } from '@preact/signals';
import { Delete, Trash2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Card, rankOf, suitOf } from '../../../cards/card.ts';
import { namedIn, type Sketch } from '../../../engine/sketch.ts';
import type { Coded } from '../../../engine/words.ts';
import { gameId } from '../../core/current.ts';
import { closeDialog } from '../../core/dialog.ts';
import { startGame } from '../../core/opening.ts';
import { isRepeatPress } from '../../core/presses.ts';
import { problemText, words } from '../../core/words.ts';
import { Button, Dialog, IconButton } from '../../ui/controls.tsx';
import { CardLabel, CardPicker } from './card-picker.tsx';
import { changeDraft, draft, draftRules, emptySketch, entered } from './draft.ts';
import { correctStart } from './real-cards.ts';

const isFoundations = (pile: number): boolean => pile === entered.value.part.columns;
const isWaste = (pile: number): boolean => pile === entered.value.part.columns + 1;

function pilesOf({ columns, foundationTops, waste }: Sketch): (readonly Card[])[] {
  return [...columns.map(({ faceUp }) => faceUp), foundationTops, waste];
}

function withPile(sketch: Sketch, pile: number, cards: readonly Card[]): Sketch {
  if (isFoundations(pile)) return { ...sketch, foundationTops: cards };
  if (isWaste(pile)) return { ...sketch, waste: cards };
  return { ...sketch, columns: sketch.columns.with(pile, { ...sketch.columns[pile]!, faceUp: cards }) };
}

function fits(sketch: Sketch, pile: number, card: Card): boolean {
  if (isFoundations(pile)) {
    const elsewhere = namedIn({ ...sketch, foundationTops: [] });
    return !elsewhere.some((other) => suitOf(other) === suitOf(card) && rankOf(other) <= rankOf(card));
  }
  const top = pilesOf(sketch)[pile]!.at(-1);
  return (
    !namedIn(sketch).includes(card) &&
    (isWaste(pile) || top === undefined || entered.value.part.fitsOn(card, top))
  );
}

/** What can be seen of a game under way, pile by pile. The cards that are left over are the stock. */
export function PositionEditor(): JSX.Element {
  const { realCards: text, newGame } = words.value;
  const { game, part } = entered.value;
  const { sketch, pile: chosen, corrects } = draft.value;
  const problem = useSignal<{ of: Sketch; cause: Coded } | undefined>(undefined);
  /** What the bin took, for as long as nothing new has been entered. */
  const cleared = useSignal<typeof draft.value | undefined>(undefined);
  const piles = pilesOf(sketch);
  const cards = piles[chosen]!;
  const isBlank = namedIn(sketch).length === 0 && sketch.columns.every(({ faceDown }) => faceDown === 0);
  const put = (changed: readonly Card[]): void => changeDraft({ sketch: withPile(sketch, chosen, changed) });
  // A foundation has one top card, so another of its suit takes its place.
  const add = (card: Card): void =>
    put([...cards.filter((other) => !isFoundations(chosen) || suitOf(other) !== suitOf(card)), card]);
  const clear = (): void => {
    cleared.value = draft.value;
    changeDraft({ sketch: emptySketch(), pile: 0, corrects: undefined });
  };
  const toNextPile = (): void => {
    if (!isRepeatPress()) changeDraft({ pile: (chosen + 1) % piles.length });
  };
  const play = (): void => {
    const rules = draftRules.value;
    const layout = part.layoutOf(sketch, rules);
    if (!layout.ok) return void (problem.value = { of: sketch, cause: layout.error });
    closeDialog();
    const named = namedIn(sketch);
    if (corrects === gameId.value) correctStart({ layout: layout.value, named });
    else startGame(game, { kind: 'position', layout: layout.value }, rules, { named });
    changeDraft({ corrects: undefined });
  };
  const footer = (
    <div class="editor-foot">
      {problem.value?.of === sketch && (
        <p class="fault" role="alert">
          {problemText(problem.value.cause, game)}
        </p>
      )}
      <CardPicker label={pileName(chosen)} isFree={(card) => fits(sketch, chosen, card)} onPick={add} />
      <div class="actions">
        <IconButton
          icon={Delete}
          label={text.removeLast}
          enabled={cards.length > 0}
          onClick={() => put(cards.slice(0, -1))}
        />
        <Button onClick={toNextPile}>{text.nextPile}</Button>
        <Button kind="primary" onClick={play}>
          {newGame.go}
        </Button>
      </div>
    </div>
  );
  return (
    <Dialog
      title={corrects === gameId.value ? text.correctStart : text.midGame}
      footer={footer}
      isTall
      isSplit
    >
      <div class="editor-head">
        <small>{corrects === gameId.value ? text.correctStartHelp : text.editorHelp}</small>
        {isBlank && cleared.value ? (
          <IconButton icon={Undo2} label={text.bringBack} onClick={() => changeDraft(cleared.value!)} />
        ) : (
          <IconButton icon={Trash2} label={text.clear} enabled={!isBlank} onClick={clear} />
        )}
      </div>
      <div class="editor">
        {piles.map((pile, index) => (
          <PileRow key={index} index={index} cards={pile} />
        ))}
      </div>
    </Dialog>
  );
}

function pileName(pile: number): string {
  const { realCards, table } = words.value;
  return isFoundations(pile)
    ? realCards.foundationTops
    : isWaste(pile)
      ? table.waste
      : table.column(pile + 1);
}

function PileRow({ index, cards }: { index: number; cards: readonly Card[] }): JSX.Element {
  const { realCards: text, cardName } = words.value;
  const { sketch, pile: chosen } = draft.value;
  const column = sketch.columns[index];
  const hide = (faceDown: number): void =>
    changeDraft({ sketch: { ...sketch, columns: sketch.columns.with(index, { faceUp: cards, faceDown }) } });
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (index === chosen) row.current!.scrollIntoView({ block: 'nearest' });
  }, [index === chosen, cards.length]);
  return (
    <div ref={row}>
      <button
        type="button"
        class="listed"
        aria-pressed={index === chosen}
        onClick={() => changeDraft({ pile: index })}
      >
        {pileName(index)}
        <span class="for-readers">{cards.map((card) => cardName(card)).join(', ')}</span>
        {cards.map((card) => (
          <CardLabel key={card} card={card} />
        ))}
      </button>
      {column && (
        <select
          aria-label={text.faceDownIn(index + 1)}
          value={column.faceDown}
          onChange={(event) => hide(event.currentTarget.selectedIndex)}
        >
          {Array.from({ length: entered.value.part.mostFaceDown + 1 }, (_, count) => (
            <option key={count} value={count}>
              {text.faceDown(count)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
