import { useSignal } from '@preact/signals';
import { Delete } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Card, rankOf, suitOf } from '../../cards/card.ts';
import { fitsOn } from '../../games/klondike/legality.ts';
import { COLUMN_COUNT } from '../../games/klondike/position.ts';
import type { KlondikeRules } from '../../games/klondike/rules.ts';
import { layoutOfSketch, namedIn, type Sketch } from '../../games/klondike/sketch.ts';
import type { Problem } from '../../wording/problem.ts';
import { startGame } from '../state/opening.ts';
import { problemText, words } from '../state/words.ts';
import { CardLabel, CardPicker } from './card-picker.tsx';
import { Button, closeDialog, Dialog, IconButton } from './controls.tsx';

const [HOME, WASTE] = [COLUMN_COUNT, COLUMN_COUNT + 1];

/** What can be seen of a game under way, pile by pile. The cards that are left over are the stock. */
export function PositionEditor({ rules }: { rules: KlondikeRules }): JSX.Element {
  const { realCards: text, table, cardName, newGame } = words.value;
  const piles = useSignal<readonly (readonly Card[])[]>(Array.from({ length: WASTE + 1 }, () => []));
  const faceDown = useSignal<readonly number[]>(Array<number>(COLUMN_COUNT).fill(0));
  const chosen = useSignal(0);
  const problem = useSignal<Problem | undefined>(undefined);
  const cards = piles.value[chosen.value]!;
  const sketch: Sketch = {
    columns: faceDown.value.map((count, index) => ({ faceDown: count, faceUp: piles.value[index]! })),
    foundationTops: piles.value[HOME]!,
    waste: piles.value[WASTE]!,
  };
  const used = namedIn(sketch);
  const isFree = (card: Card): boolean => {
    if (chosen.value === HOME)
      return !used.some((other) => suitOf(other) === suitOf(card) && rankOf(other) <= rankOf(card));
    return (
      !used.includes(card) && (chosen.value === WASTE || cards.length === 0 || fitsOn(card, cards.at(-1)))
    );
  };
  const put = (changed: readonly Card[]): void =>
    void (piles.value = piles.value.with(chosen.value, changed));
  const play = (): void => {
    const layout = layoutOfSketch(sketch, rules);
    problem.value = layout.ok ? undefined : layout.error;
    if (!layout.ok) return;
    closeDialog();
    startGame({ kind: 'position', layout: layout.value }, rules, { named: used });
  };
  const nameOf = (pile: number): string =>
    pile === HOME ? text.foundationTops : pile === WASTE ? table.waste : table.column(pile + 1);
  const footer = (
    <div class="editor-foot">
      {problem.value && (
        <p class="fault" role="alert">
          {problemText(problem.value)}
        </p>
      )}
      <CardPicker label={nameOf(chosen.value)} isFree={isFree} onPick={(card) => put([...cards, card])} />
      <div class="actions">
        <IconButton
          icon={Delete}
          label={text.removeLast}
          enabled={cards.length > 0}
          onClick={() => put(cards.slice(0, -1))}
        />
        <Button onClick={() => (chosen.value = (chosen.value + 1) % piles.value.length)}>
          {text.nextPile}
        </Button>
        <Button kind="primary" onClick={play}>
          {newGame.go}
        </Button>
      </div>
    </div>
  );
  return (
    <Dialog title={text.midGame} footer={footer} isTall>
      <small>{text.editorHelp}</small>
      <div class="editor">
        {piles.value.map((pile, index) => (
          <div
            key={index}
            ref={index === chosen.value ? (row) => row?.scrollIntoView({ block: 'nearest' }) : undefined}
          >
            <button
              type="button"
              class="listed"
              aria-pressed={index === chosen.value}
              onClick={() => (chosen.value = index)}
            >
              {nameOf(index)}
              <span class="for-readers">{pile.map((card) => cardName(card)).join(', ')}</span>
              {pile.map((card) => (
                <CardLabel key={card} card={card} />
              ))}
            </button>
            {index < COLUMN_COUNT && (
              <select
                aria-label={text.faceDownIn(index + 1)}
                value={faceDown.value[index]}
                onChange={(event) =>
                  (faceDown.value = faceDown.value.with(index, event.currentTarget.selectedIndex))
                }
              >
                {Array.from({ length: COLUMN_COUNT }, (_, count) => (
                  <option key={count} value={count}>
                    {text.faceDown(count)}
                  </option>
                ))}
              </select>
            )}
          </div>
        ))}
      </div>
    </Dialog>
  );
}
