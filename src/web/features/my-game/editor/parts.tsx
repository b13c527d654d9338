// The editor's controls and words beside the picture and the picker.
import { useSignal } from '@preact/signals';
import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Known } from '../../../../engine/layout.ts';
import type { Pile } from '../../../../engine/pile.ts';
import { pileName } from '../../../core/pile-text.ts';
import { words } from '../../../core/words.ts';
import { myGameWords } from '../words.ts';
import { type Entry, withStockSize } from './entering.ts';
import { placeName } from './picture.tsx';
import { type Place, placesOf } from './places.ts';
import { hasPassesToCount, isStockLeftOver } from './sheet.ts';
import type { Subject } from './subject.ts';
import { takeTyped } from './typed.ts';

export function Prompt({
  edited,
  entry,
  pile,
  here,
}: {
  edited: Subject;
  entry: Entry;
  pile?: Pile;
  here?: Place;
}): JSX.Element {
  const text = myGameWords.value.editor;
  const { outline } = edited.board;
  if (pile === undefined) {
    const hasUnknown = placesOf(edited.board, entry.sheet).some(({ card }) => card === null);
    return <>{hasUnknown ? text.faceUpDone : text.allDone}</>;
  }
  const help = (): string => {
    if (pile.kind === 'stock') return text.help.stock;
    if (here?.card) return edited.isCorrection ? text.help.correct : text.help.replace;
    if (here?.isHidden) return text.help.hidden;
    if (entry.sheet.isFresh) return text.help.fresh;
    if (pile.kind === 'column')
      return outline.tableau.some(({ mostFaceDown }) => mostFaceDown > 0)
        ? text.help.hidingColumn
        : text.help.column;
    if (pile.kind === 'waste' && outline.home === 'waste')
      return here?.card === null ? text.help.wasteTop : text.help.wasteTopDone;
    if (pile.kind === 'discard' && outline.removesSets) return text.help.sets;
    return text.help[pile.kind === 'hand' ? 'spot' : pile.kind];
  };
  return (
    <>
      <b>{here?.card === undefined ? pileName(pile) : placeName(here)}</b> {help()}
    </>
  );
}

interface StockChoicesProps {
  edited: Subject;
  entry: Entry;
  size: number;
  onChange: (entry: Entry) => void;
}

export function StockChoices({ edited: { board }, entry, size, onChange }: StockChoicesProps): JSX.Element {
  const text = myGameWords.value.editor;
  const { dealsRows, tableau, passes } = board.outline;
  const step = dealsRows ? tableau.length : 1;
  const most = board.piles.find(({ kind }) => kind === 'stock')!.cards.length;
  return (
    <>
      {!isStockLeftOver(board) && (
        <select
          aria-label={text.stockSize}
          value={size}
          onChange={(event) => onChange(withStockSize(board, entry, Number(event.currentTarget.value)))}
        >
          {Array.from({ length: most / step + 1 }, (_, at) => (
            <option key={at} value={at * step}>
              {words.value.table.cards(at * step)}
            </option>
          ))}
        </select>
      )}
      {hasPassesToCount(board) && (
        <select
          aria-label={text.pass}
          value={entry.sheet.pass}
          onChange={(event) =>
            onChange({ ...entry, sheet: { ...entry.sheet, pass: Number(event.currentTarget.value) } })
          }
        >
          {Array.from({ length: passes }, (_, at) => (
            <option key={at} value={at + 1}>
              {text.nthPass(at + 1, passes)}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

export function TypedCards({
  onCard,
  onNextPile: next,
  onErase,
}: {
  onCard: (card: Known) => void;
  onNextPile: () => void;
  onErase: () => void;
}): JSX.Element {
  const text = myGameWords.value.editor;
  const isRefused = useSignal(false);
  const input = useRef<HTMLInputElement>(null);
  // Typing goes here from anywhere in the dialog. Taking the focus at once would bring up a phone's keyboard.
  useLayoutEffect(() => {
    input.current!.closest('dialog')!.addEventListener('keydown', ({ key, target, ctrlKey, metaKey }) => {
      if (/^[\w?]$/u.test(key) && !ctrlKey && !metaKey && !(target instanceof HTMLSelectElement))
        input.current!.focus();
    });
  }, []);
  const take = (field: HTMLInputElement, isEnded: boolean): void => {
    const { cards, rest } = takeTyped(field.value, isEnded);
    for (const card of cards) onCard(card);
    field.value = rest;
    isRefused.value = isEnded && rest !== '';
  };
  const onKeyDown = ({ key, currentTarget: field }: TargetedKeyboardEvent<HTMLInputElement>): void => {
    if (key === 'Enter' && field.value !== '') take(field, true);
    else if (key === 'Enter') next();
    else if (key === 'Backspace' && field.value === '') onErase();
  };
  return (
    <div>
      <input
        ref={input}
        class="field"
        aria-label={text.type}
        placeholder={text.typeHint}
        aria-invalid={isRefused.value}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={(event) => take(event.currentTarget, false)}
        onKeyDown={onKeyDown}
      />
      {isRefused.value && (
        <small class="fault" role="alert">
          {text.notACard}
        </small>
      )}
    </div>
  );
}
