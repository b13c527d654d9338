// The table that is being entered, with a button for each place.
import type { CSSProperties, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Pile } from '../../../../engine/pile.ts';
import type { Seating } from '../../../../engine/seating.ts';
import { SUIT_PATHS } from '../../../art/pips.ts';
import { pileName } from '../../../core/pile-text.ts';
import { words } from '../../../core/words.ts';
import { CardLabel } from '../card-picker.tsx';
import { myGameWords } from '../words.ts';
import { type Cursor, cursorOn, isAt, isPacket, type Place, wayInto } from './places.ts';
import type { Board } from './sheet.ts';

/** In em. A card under another shows enough of itself to be read and tapped. */
const [CARD_HEIGHT, FACE_UP_STEP, UNKNOWN_STEP, FIGURE_HEIGHT, WIDEST_LANE] = [2.75, 1.8, 1.5, 3.8, 3.6];

export interface PlacesProps {
  places: readonly Place[];
  cursor: Cursor | undefined;
  onChoose: (cursor: Cursor) => void;
}

export function Picture({
  board,
  seating,
  ...shared
}: PlacesProps & { board: Board; seating: Seating }): JSX.Element {
  const { places, cursor, onChoose } = shared;
  const { lanes } = seating.upright;
  const rowHeight = board.piles[0]!.kind === 'spot' ? FIGURE_HEIGHT : CARD_HEIGHT;
  let bottom = 0;
  const buttons = board.piles.flatMap((pile) => {
    const seat = seating.upright.seatOf(pile, false);
    const own = places.filter((place) => place.pile.id === pile.id);
    let top = seat.down * rowHeight;
    const nextStyle = (step: number): CSSProperties => {
      const style = { left: `${(100 * seat.lane) / lanes}%`, top: `${top}em`, width: `${100 / lanes}%` };
      bottom = Math.max(bottom, top + CARD_HEIGHT);
      top += step;
      return style;
    };
    if (own.length === 0 && pile.kind !== 'stock')
      return [<span key={pile.id} class="place idle" style={nextStyle(0)} />];
    if (isPacket(pile)) {
      const choose = (): void => onChoose(wayInto(pile, places));
      return [
        <Packet
          key={pile.id}
          pile={pile}
          own={own}
          isChosen={cursor?.pile === pile.id}
          style={nextStyle(0)}
          onChoose={choose}
        />,
      ];
    }
    return own.map((place, at) => {
      const step =
        own[at + 1]?.card === undefined
          ? CARD_HEIGHT - 0.4
          : place.isHidden && !place.card
            ? UNKNOWN_STEP
            : FACE_UP_STEP;
      return <PlaceButton key={`${pile.id} ${at}`} place={place} style={nextStyle(step)} {...shared} />;
    });
  });
  return (
    <div class="picture" role="group" aria-label={words.value.table.label} onKeyDown={moveAlong}>
      <div style={{ height: `${bottom}em`, maxWidth: `${lanes * WIDEST_LANE}em` }}>{buttons}</div>
    </div>
  );
}

/** The cards of the stock, the waste or the discards, side by side. */
export function Strip(shared: PlacesProps): JSX.Element {
  return (
    <div class="packet-strip" onKeyDown={moveAlong}>
      {shared.places.map((place) => (
        <PlaceButton key={place.index} place={place} {...shared} />
      ))}
    </div>
  );
}

/** The places are one stop for the Tab key, and the arrows go from each to the next. */
function moveAlong(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)!.focus();
}

export function placeName({ pile, index }: Place): string {
  const isList = pile.kind === 'column' || isPacket(pile);
  return isList ? myGameWords.value.editor.nthCard(pileName(pile), index + 1) : pileName(pile);
}

function PlaceButton({
  place,
  places,
  style,
  cursor,
  onChoose,
}: PlacesProps & { place: Place; style?: CSSProperties }): JSX.Element {
  const { pile, card, isHidden } = place;
  const text = myGameWords.value.editor;
  const isChosen = isAt(place, cursor);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isChosen) button.current!.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [isChosen]);
  const content = card
    ? words.value.cardName(card)
    : card === undefined
      ? words.value.table.empty
      : isHidden
        ? text.hidden
        : text.notEntered;
  return (
    <button
      ref={button}
      type="button"
      class={[
        'place',
        card === undefined ? 'vacant' : card === null && !isHidden && 'wanting',
        isHidden && 'hidden',
      ]
        .filter(Boolean)
        .join(' ')}
      style={style}
      data-place={`${pile.id} ${place.index + 1}`}
      tabIndex={isChosen || (cursor === undefined && place === places[0]) ? 0 : -1}
      aria-label={`${placeName(place)}: ${content}`}
      aria-pressed={isChosen}
      onClick={() => onChoose(cursorOn(place))}
    >
      {card && <CardLabel card={card} />}
      {card === undefined && pile.kind === 'foundation' && (
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <path d={SUIT_PATHS[pile.suit]} />
        </svg>
      )}
    </button>
  );
}

interface PacketProps {
  pile: Pile;
  own: readonly Place[];
  isChosen: boolean;
  style: CSSProperties;
  onChoose: () => void;
}

function Packet({ pile, own, isChosen, style, onChoose }: PacketProps): JSX.Element {
  const lying = own.filter(({ card }) => card !== undefined);
  const top = pile.kind === 'stock' ? undefined : lying.at(-1)?.card;
  const look = lying.length === 0 ? 'vacant' : pile.kind === 'stock' ? 'hidden' : top ? '' : 'wanting';
  return (
    <button
      type="button"
      class={`place packet ${look}`}
      style={style}
      data-place={pile.id}
      tabIndex={isChosen ? 0 : -1}
      aria-label={`${pileName(pile)}: ${words.value.table.cards(lying.length)}`}
      aria-pressed={isChosen}
      onClick={onChoose}
    >
      {top && <CardLabel card={top} />}
      {pile.kind === 'stock' && <b>{lying.length}</b>}
    </button>
  );
}
