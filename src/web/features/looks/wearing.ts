// Puts the chosen back on the cards, and the chosen table under them.
import { effect } from '@preact/signals';
import { backSvg } from '../../art/back.ts';
import { photoBack } from '../../art/backs/photo.ts';
import { BACKS } from '../../art/catalogue.ts';
import { theme } from '../../core/appearance.ts';
import { tellNotFetched } from '../../core/loading.ts';
import { jpegBlob } from '../../storage/pictures.ts';
import { setting } from '../../storage/settings.ts';
import { backDrawing } from '../../table/card-images.ts';
import { drawnBackground, photoBackground } from './backgrounds.ts';
import { flatBack } from './flat-back.ts';
import { ownPhotos } from './own-photos.ts';
import './wearing.css';

// Apart, so that no other setting draws anything anew.
const cardBack = setting('cardBack');
const backFocus = setting('backFocus');
const table = setting('table');
const tableFocus = setting('tableFocus');

async function chosenBack(): Promise<typeof backDrawing.value> {
  if (cardBack.value === 'selbu') return backSvg;
  if (cardBack.value !== 'photo') return flatBack(BACKS[cardBack.value]());
  const focus = backFocus.value;
  const { back: photo } = await ownPhotos();
  return photo ? (height) => jpegBlob(photoBack(photo, focus, height)) : backSvg;
}

interface Table {
  readonly name: string;
  readonly background: string;
}

const FELT: Table = { name: 'felt', background: '' };

async function chosenTable(): Promise<Table> {
  const [name, form] = [table.value, theme.value];
  if (name === 'felt') return FELT;
  if (name !== 'photo') return { name, background: await drawnBackground(name, form) };
  const focus = tableFocus.value;
  const { table: photo } = await ownPhotos();
  return photo ? { name, background: photoBackground(photo, focus, form) } : FELT;
}

function layTable({ name, background }: Table): void {
  const root = document.documentElement;
  root.dataset['table'] = name;
  document.body.style.background = background;
  const barColour = getComputedStyle(root).getPropertyValue('--felt-edge');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', barColour);
}

/** Wears what `load` gives, anew whenever a signal that it reads at once changes. Settles after the first time. */
function follow<Look>(load: () => Promise<Look>, wear: (look: Look) => void): Promise<void> {
  return new Promise((resolve) => {
    effect(() => {
      let isWanted = true;
      void load()
        .then((look) => (isWanted ? wear(look) : undefined), tellNotFetched)
        .then(resolve);
      return () => void (isWanted = false);
    });
  });
}

export async function wearLooks(): Promise<void> {
  await Promise.all([
    follow(chosenBack, (drawing) => (backDrawing.value = drawing)),
    follow(chosenTable, layTable),
  ]);
}
