import { useSignal } from '@preact/signals';
import { Delete, Trash2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Card } from '../../../../cards/card.ts';
import type { Known } from '../../../../engine/layout.ts';
import { closeDialog } from '../../../core/dialog.ts';
import { pileName } from '../../../core/pile-text.ts';
import { isRepeatPress } from '../../../core/presses.ts';
import { namesOf, problemText, words } from '../../../core/words.ts';
import { Button, Dialog, IconButton } from '../../../ui/controls.tsx';
import { prepareAnswer } from '../answer-worker.ts';
import { CardPicker } from '../card-picker.tsx';
import { myGameWords } from '../words.ts';
import { draft, keepEntry } from './draft.ts';
import {
  canHide,
  type Entry,
  erase,
  hide,
  insert,
  marksGone,
  onNextPile,
  placeAt,
  put,
  sourceOf,
  withRestHome,
} from './entering.ts';
import { type Fault, faultOf } from './faults.ts';
import { Prompt, StockChoices, TypedCards } from './parts.tsx';
import { Picture, placeName, Strip } from './picture.tsx';
import { type Cursor, isPacket, placesOf } from './places.ts';
import { cardsFree, sketchOf } from './sheet.ts';
import { finish, subject } from './subject.ts';
import './editor.css';

/** Something to say about the entry as it stands. Any change takes it away. */
interface Remark {
  readonly about: Entry;
  readonly text: () => string;
  readonly isFault?: true;
}

export function EditorDialog(): JSX.Element {
  const edited = subject.value!;
  const { game, rules, board, name, first, isCorrection } = edited;
  const text = myGameWords.value.editor;
  const entryNow = (): Entry => draft.value.entries[name] ?? first;
  const entry = entryNow();
  const earlier = useSignal<readonly Entry[]>([]);
  const lastPicked = useRef<Card | undefined>(undefined);
  const remark = useSignal<Remark | undefined>(undefined);
  const [places, here, free] = [
    placesOf(board, entry.sheet),
    placeAt(board, entry),
    cardsFree(board, entry.sheet),
  ];
  const chosen = board.piles.find(({ id }) => id === entry.cursor?.pile);

  useEffect(() => {
    prepareAnswer(rules);
  }, [entry.sheet]);

  const change = (next: Entry, said?: () => string, isFault?: true): void => {
    if (next.sheet !== entryNow().sheet) earlier.value = [...earlier.value, entryNow()];
    const hasSeenStock = next.sheet.awaitsStock === true && next.cursor?.pile === 'stock';
    const about = hasSeenStock ? { ...next, sheet: { ...next.sheet, awaitsStock: false } } : next;
    keepEntry(name, about);
    remark.value = said && { about, text: said, isFault };
  };
  const undo = (): void => {
    keepEntry(name, earlier.value.at(-1));
    earlier.value = earlier.value.slice(0, -1);
  };
  const enter = (card: Known): void => {
    const before = entryNow();
    const source = card && sourceOf(board, before, card);
    const next = card ? put(board, before, card) : hide(board, before);
    if (next === before) change(next, () => myGameWords.value.editor.notHere, true);
    else
      change(
        next,
        source ? () => myGameWords.value.editor.takenFrom(card, pileName(source.pile)) : undefined,
      );
  };
  // The second half of a double tap would move the card on to the next place.
  const pick = (card: Card): void => {
    if (!isRepeatPress() || lastPicked.current !== card) enter(card);
    else if (free.includes(card)) change(entry, () => myGameWords.value.doubleTap, true);
    lastPicked.current = card;
  };
  const toNextPile = (): void => change(onNextPile(board, entryNow()));
  const done = (): void => {
    const sheet = withRestHome(board, entry.sheet);
    if (sheet !== entry.sheet) return change({ ...entry, sheet }, () => myGameWords.value.editor.restIsHome);
    const found = faultOf(board, sheet);
    if (found)
      return change({ sheet, cursor: found.cursor ?? entry.cursor }, () => faultText(found.fault), true);
    closeDialog();
    finish(edited, sketchOf(board, sheet));
  };
  const hasHidden =
    board.outline.stock > 0 || board.outline.tableau.some(({ mostFaceDown }) => mostFaceDown > 0);
  const canInsert = insert(board, entry) !== entry;

  const said = remark.value?.about === entry ? remark.value : undefined;
  const choosing = { cursor: entry.cursor, onChoose: (cursor: Cursor) => change({ ...entry, cursor }) };
  const footer = (
    <div class="editor-foot">
      <p
        class={said?.isFault ? 'prompt fault' : 'prompt'}
        role={said?.isFault ? 'alert' : 'status'}
        key={said?.isFault}
      >
        {said ? said.text() : <Prompt edited={edited} entry={entry} pile={chosen} here={here} />}
      </p>
      {chosen && isPacket(chosen) && (
        <div class="packet-row">
          {chosen.kind === 'stock' && !entry.sheet.isFresh && (
            <StockChoices
              edited={edited}
              entry={entry}
              size={places.filter(({ pile }) => pile === chosen).length}
              onChange={change}
            />
          )}
          <Strip places={places.filter(({ pile }) => pile === chosen)} {...choosing} />
        </div>
      )}
      <CardPicker
        label={here ? placeName(here) : text.title}
        cards={board.outline.cards}
        isFree={(card) => free.includes(card)}
        onPick={pick}
      />
      <div class="actions">
        {marksGone(entry.sheet, here) ? (
          <Button onClick={() => change(erase(board, entry))}>{text.gone}</Button>
        ) : (
          <IconButton
            icon={Delete}
            label={text.erase}
            enabled={erase(board, entry) !== entry}
            onClick={() => change(erase(board, entry))}
          />
        )}
        {canInsert && <Button onClick={() => change(insert(board, entry))}>{text.insert}</Button>}
        {hasHidden && !canInsert && (
          <Button disabled={!canHide(board, entry)} onClick={() => enter(null)}>
            {text.hide}
          </Button>
        )}
        {!entry.sheet.isFresh && (
          <Button onClick={() => isRepeatPress() || toNextPile()}>{text.nextPile}</Button>
        )}
        <Button kind="primary" onClick={done}>
          {text.done}
        </Button>
      </div>
    </div>
  );
  return (
    <Dialog
      title={isCorrection ? text.correctTitle : namesOf(rules).game}
      class="editor"
      footer={footer}
      isTall
      isSplit
    >
      <div class="editor-head">
        <TypedCards onCard={enter} onNextPile={toNextPile} onErase={() => change(erase(board, entryNow()))} />
        <IconButton
          icon={Undo2}
          label={words.value.bar.undo}
          enabled={earlier.value.length > 0}
          onClick={undo}
        />
        <IconButton
          icon={Trash2}
          label={isCorrection ? text.dropCorrections : text.clear}
          enabled={entry.sheet !== first.sheet}
          onClick={() => change(first)}
        />
      </div>
      <Picture board={board} seating={game.seating} places={places} {...choosing} />
    </Dialog>
  );
}

function faultText(fault: Fault): string {
  const text = myGameWords.value.faults;
  if (fault.code === 'impossible') return problemText(fault.problem);
  if (fault.code === 'stock-unseen') return text.stockUnseen(fault.wantsSize, fault.wantsPass);
  if (fault.code === 'wanting') return text.wanting(fault.count);
  if (fault.code === 'left-over') return text.leftOver(fault.count, fault.most, fault.row);
  return fault.code === 'too-many' ? text.tooMany(fault.count, fault.most) : text[fault.code](fault.cards);
}
