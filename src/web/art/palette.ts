export const PAPER = '#fffdf7';
export const IVORY = '#fdf7e7';
export const INK = '#181b24';
export const RED = '#c11c2c';
export const NAVY = '#27467d';
export const GOLD = '#e6b650';
/** For thin rules, where the gold of the robes would fade into the paper. */
export const OLD_GOLD = '#bf9440';
/** The outlines of the court figures. */
export const LINE = '#1e2a4a';
/** Two warm and bright, and two cold and dark, so that it stays plain which cards go on which. */
export const FOUR_COLOURS = { C: '#123f94', D: '#d45500', H: RED, S: INK };
/** Each back's main colour. It stands for the back where that is too small to draw. */
export const BACK_COLOURS = {
  selbu: '#9e1b2a',
  setesdal: '#23252d',
  reindeer: '#24528f',
  rosemaling: '#a5382a',
  carving: '#b5762f',
  aurora: '#11305c',
  fjord: '#2f7fae',
  photo: NAVY,
};
