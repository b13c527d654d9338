// The tables as CSS backgrounds, for the page and for the previews.
import { TABLES } from '../../art/catalogue.ts';
import type { Form } from '../../art/tables/layer.ts';

/** For the figures, which lie on the bare table. */
const SHADE = 'linear-gradient(rgb(0 0 0 / 26%) min(4em, 25%), transparent min(10em, 60%))';
const LAMPLIGHT = 'radial-gradient(130% 100% at 50% 40%, transparent 35%, rgb(0 0 0 / 30%))';
/** Enough to bring white down to the brightness of the felt. */
const VEILS: Record<Form, string> = { light: 'rgb(0 0 0 / 56%)', dark: 'rgb(0 0 0 / 68%)' };

const backgrounds = new Map<string, Promise<string>>();
/** Held so that the browser keeps them loaded. */
const images: HTMLImageElement[] = [];

/** An address for the drawing that lasts as long as the page, once it is ready to be shown. */
export async function lastingAddress(svg: string): Promise<string> {
  const src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  const image = Object.assign(new Image(), { src });
  images.push(image);
  await image.decode();
  return src;
}

async function draw(name: keyof typeof TABLES, form: Form): Promise<string> {
  const layers = (await TABLES[name]())(form).map(
    async ({ svg, place }) => `url(${await lastingAddress(svg)}) ${place}`,
  );
  return [SHADE, LAMPLIGHT, ...(await Promise.all(layers))].join();
}

export function drawnBackground(name: keyof typeof TABLES, form: Form): Promise<string> {
  const key = `${name} ${form}`;
  if (!backgrounds.has(key)) {
    const drawing = draw(name, form);
    backgrounds.set(key, drawing);
    drawing.catch(() => backgrounds.delete(key));
  }
  return backgrounds.get(key)!;
}

export function photoBackground(photo: HTMLImageElement, focus: number, form: Form): string {
  return `${SHADE}, linear-gradient(${VEILS[form]}, ${VEILS[form]}), url(${photo.src}) ${focus}% ${focus}% / cover`;
}
