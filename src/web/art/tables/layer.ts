export type Form = 'light' | 'dark';

/**
 * One picture in a table's background. Its `place` is CSS, in em, so that a preview can be drawn smaller. The
 * lowest ends in a colour if it repeats, since WebKit leaves hairlines between the copies.
 */
export interface Layer {
  readonly svg: string;
  readonly place: string;
}

/**
 * Gives the layers from the top down. None may use a filter, which is slow over a whole screen, or be so bright
 * that white text and the gold of a hint fade on it.
 */
export type TableDrawing = (form: Form) => Layer[];

/** Shows the part of `content` that lies in the view box: left, top, width and height. */
export function layer(
  view: readonly [number, number, number, number],
  content: string,
  place: string,
): Layer {
  const size = `width="${view[2]}" height="${view[3]}" viewBox="${view.join(' ')}"`;
  return {
    svg: `<svg xmlns="http://www.w3.org/2000/svg" ${size} preserveAspectRatio="none">${content}</svg>`,
    place,
  };
}
