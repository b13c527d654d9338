// Small pictures of the backs and the tables.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Card } from '../../../cards/card.ts';
import { photoBack } from '../../art/backs/photo.ts';
import { BACKS } from '../../art/catalogue.ts';
import { faceSvg } from '../../art/face.ts';
import type { BackName, TableName } from '../../art/look-names.ts';
import { CARD_HEIGHT } from '../../art/sheet.ts';
import { cardLetters, theme } from '../../core/appearance.ts';
import { tellNotFetched } from '../../core/loading.ts';
import { jpegBlob } from '../../storage/pictures.ts';
import { settings } from '../../storage/settings.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { drawnBackground, photoBackground } from './backgrounds.ts';

export interface PlacedPhoto {
  readonly image: HTMLImageElement;
  readonly focus: number;
}

/** The address of a picture, for as long as it is shown. */
function useAddress(draw: () => Blob | string | undefined, inputs: readonly unknown[]): string | undefined {
  const address = useMemo(() => {
    const picture = draw();
    if (picture === undefined) return undefined;
    return URL.createObjectURL(
      picture instanceof Blob ? picture : new Blob([picture], { type: 'image/svg+xml' }),
    );
  }, inputs);
  useEffect(() => (address ? () => URL.revokeObjectURL(address) : undefined), [address]);
  return address;
}

export function useBack(look: BackName | PlacedPhoto): string | undefined {
  const [name, photo] = typeof look === 'string' ? [look] : [undefined, look];
  const drawing = useLoaded(async () => name && BACKS[name]().catch(tellNotFetched), [name]);
  return useAddress(
    () => (photo ? jpegBlob(photoBack(photo.image, photo.focus, CARD_HEIGHT)) : drawing?.(CARD_HEIGHT)),
    [drawing, photo?.image, photo?.focus],
  );
}

export function CardSample({ address }: { address: string | undefined }): JSX.Element {
  return <span class="card-sample" style={{ backgroundImage: address && `url(${address})` }} />;
}

export function BackSample({ look }: { look: BackName | PlacedPhoto }): JSX.Element {
  return <CardSample address={useBack(look)} />;
}

export function FaceSample({ card }: { card: Card }): JSX.Element {
  const [letters, { fourColours }] = [cardLetters.value, settings.value];
  const address = useAddress(
    () => faceSvg(card, { letters, fourColours, pips: 'one' }),
    [card, letters, fourColours],
  );
  return <CardSample address={address} />;
}

interface TableSampleProps {
  look: TableName | PlacedPhoto;
  children?: ComponentChildren;
}

export function TableSample({ look, children }: TableSampleProps): JSX.Element {
  const form = theme.value;
  const [name, photo] = typeof look === 'string' ? [look] : [undefined, look];
  const drawn = useLoaded(
    async () => (name && name !== 'felt' ? drawnBackground(name, form).catch(tellNotFetched) : undefined),
    [name, form],
  );
  const background = photo ? photoBackground(photo.image, photo.focus, form) : drawn;
  return (
    <span class={name === 'felt' ? 'table-sample felt' : 'table-sample'} style={{ background }}>
      {children}
    </span>
  );
}
