// Twelve painted plates, one for each month of the Norwegian year. A picture fills a circle with a radius of 80.
import {
  around,
  box,
  diceOf,
  dot,
  fade,
  filled,
  glow,
  mirrored,
  moved,
  polygon,
  type Spot,
  times,
} from './motifs/drawing.ts';
import { AURORA_COLOURS, cabin, curtain, mountains, spots, spruce, stars } from './motifs/landscape.ts';
import { rose } from './motifs/rosemaling.ts';
import { GOLD, IVORY, NAVY, OLD_GOLD, RED } from './palette.ts';
import { selbuRose } from './selbu-rose.ts';

const SNOW = '#f4f8ff';
const LEAF = '#3d7d45';
const BARK = '#5d3a1f';

function line(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

function within(id: string, outline: string, content: string): string {
  return `<clipPath id="${id}"><path d="${outline}"/></clipPath><g clip-path="url(#${id})">${content}</g>`;
}

function sky(top: string, foot: string): string {
  return fade('sky', [0, top], [1, foot]) + box([-80, -80], 160, 160, 'url(#sky)');
}

function halo(at: Spot, radius: number, colour: string): string {
  return glow('halo', [0, colour, 0.85], [1, colour, 0]) + dot(at, radius, 'url(#halo)');
}

/** A pointed leaf that grows up from the origin. */
function leaf(length: number, colour = LEAF): string {
  const [out, half] = [length * 0.42, length / 2];
  return filled(`M0 0Q${out} ${-half} 0 ${-length}Q${-out} ${-half} 0 0`, colour);
}

function starrySky(top: string, foot: string): string {
  return sky(top, foot) + moved('translate(0 50)', stars(40, [160, 130], 1.3, diceOf(7)));
}

function snowCrystal(): string {
  const twigs = mirrored(line('M0-22 15-35M0-37 12-48M0-50 7-57M0-14 12-7', SNOW, 3.4));
  const arm = line('M0-14V-62', SNOW, 4) + twigs + dot([0, -66], 3, SNOW);
  return (
    starrySky('#27548f', '#5c9bd1') + halo([0, 0], 60, '#9fd0f5') + around(6, arm) + dot([0, 0], 5, GOLD)
  );
}

function mittens(): string {
  const wool = '#23252d';
  const lice = times(4, (index) => dot([-12 + index * 8, 14], 1.5, wool)).join('');
  const mitten =
    filled('M18 18Q36 6 34-10Q32-19 25-13L18-2Z', IVORY) +
    line('M24 4 29-7', wool, 1.6) +
    filled('M-18 26-21-26Q-19-38 0-56Q19-38 21-26L18 26V48H-18Z', IVORY) +
    line('M-15 21-17-26Q-15-36 0-50Q15-36 17-26L15 21Z', wool, 1.6) +
    `<g fill="${wool}">${selbuRose(0, -6, 13.5)}${selbuRose(0, -32, 6.5)}</g>${lice}` +
    line('M-16 31l4 3 4-3 4 3 4-3 4 3 4-3 4 3 4-3M-16 39l4 3 4-3 4 3 4-3 4 3 4-3 4 3 4-3', wool, 2.2);
  return sky('#c42b38', '#8e1626') + mirrored(moved('translate(27 3) rotate(8)', mitten));
}

function northernLights(): string {
  const dice = diceOf(3);
  const hem = (share: number): Spot => [-95 + share * 190, 8 - share * 26 + 13 * Math.sin(share * 9)];
  return (
    starrySky('#0a1638', '#17506b') +
    AURORA_COLOURS +
    curtain(hem, 62, 4, dice) +
    moved(
      'translate(0 56)',
      mountains(spots(-85, -12, -42, -38, -8, -12, 34, -44, 85, -10), dice, '#51709f', '#dce9f7'),
    ) +
    filled('M-80 50Q-20 44 80 56V80H-80Z', '#c5dcef') +
    spruce([-40, 62], 36, '#0c2436') +
    spruce([-24, 66], 26, '#0c2436')
  );
}

function paintedEgg(): string {
  const shell = 'M0-60C26-60 44-16 44 14A44 44 0 0 1-44 14C-44-16-26-60 0-60Z';
  const paints = { ground: NAVY, scroll: '#dc9f35', leaf: LEAF, petal: '#cb3f2f', light: IVORY };
  const bands = line('M-44-36Q0-24 44-36M-44 35Q0 49 44 35', '#cb3f2f', 8);
  const beads = times(7, (index) => {
    const [x, sag] = [(index - 3) * 10, (index - 3) ** 2 * 0.33];
    return dot([x, -30 - sag], 1.8, IVORY) + dot([x, 42 - sag], 1.8, IVORY);
  });
  const catkins = [-24, -8, 8, 24].map((y, index) => dot([58 + (index % 2) * 7, y], 4.5, IVORY));
  return (
    sky('#fbe58f', '#f0bf45') +
    mirrored(line('M40 66Q68 30 60-30', BARK, 2) + catkins.join('')) +
    filled(shell, NAVY) +
    within('shell', shell, bands + beads.join('') + moved('translate(0 6) scale(.29)', rose(paints)))
  );
}

function flag(): string {
  const cloth = 'M-36-48Q-14-58 8-48T56-48V14Q30 24 8 14T-36 14Z';
  const cross = 'M-40-16Q-14-27 8-17T60-18M-4-60V30';
  const birch = [-64, -38, -12, 14, 40, 66].map((angle, index) =>
    moved(`rotate(${angle}) translate(0 -8)`, leaf(30, index % 2 ? '#5fa94e' : '#86c45c')),
  );
  return (
    sky('#6db6ea', '#dcf0fb') +
    filled('M-80 52Q0 34 80 56V80H-80Z', LEAF) +
    filled(cloth, '#ba0c2f') +
    within('cloth', cloth, line(cross, '#ffffff', 16) + line(cross, '#00205b', 8)) +
    line('M-38-52V70', IVORY, 4) +
    dot([-38, -55], 4.5, GOLD) +
    moved('translate(12 76)', birch.join(''))
  );
}

function midsummerFire(): string {
  const flame =
    'M0 0C-34 0-36-30-22-48Q-20-36-13-34C-18-56-6-72 4-84C4-64 20-58 17-38Q24-42 25-52C38-28 32 0 0 0Z';
  const tongues = ['#e2492b', '#f59a2e', '#ffe9a0'].map((colour, index) =>
    moved(`scale(${1 - index * 0.29})`, filled(flame, colour)),
  );
  const sparks = spots(-24, -42, 22, -50, -10, -60, 34, -26, -36, -18, 12, -66).map((at) =>
    dot(at, 1.6, '#ffe9a0'),
  );
  return (
    sky('#32407f', '#f7a56b') +
    filled('M-80 24V2Q-56-12-30 14L20 20Q56-6 80 6V24Z', '#3b3a6b') +
    box([-80, 22], 160, 58, '#46558f') +
    halo([0, 14], 68, '#ffcf70') +
    filled('M-70 80Q-54 42 0 42T70 80Z', '#2b2a3c') +
    moved('translate(0 40)', tongues.join('')) +
    mirrored(line('M-26 50 22 36', BARK, 7)) +
    sparks.join('')
  );
}

function sailing(): string {
  const peaks = mountains(
    spots(-85, -34, -56, -56, -14, -10, 24, -8, 60, -42, 85, -26),
    diceOf(5),
    '#3f7480',
    '#7fb0a4',
  );
  return (
    sky('#62b0e6', '#fdf3d0') +
    halo([38, -42], 34, '#fff6c8') +
    dot([38, -42], 12, '#ffd95e') +
    moved('translate(0 26)', peaks) +
    box([-80, 25], 160, 55, '#2f7fae') +
    line('M-58 40h16M40 36h20M-34 62h22M10 66h24M42 54h12', '#a9d8f0', 2) +
    filled('M-1-54Q-28-16-36 30H-1Z', IVORY) +
    filled('M4-42Q30-8 32 30H4Z', RED) +
    line('M1.5-58V38', BARK, 2.4) +
    filled('M-44 31Q0 42 44 29Q36 53 18 53H-20Q-38 51-44 31Z', '#a4622a') +
    line('M-38 40Q0 49 38 39', BARK, 1.4)
  );
}

function strawberries(): string {
  const seeds = spots(-14, 0, 0, 3, 14, 0, -8, 13, 8, 13, -18, 11, 18, 11, 0, 23, -10, 26, 10, 26, 0, 35);
  const berry =
    filled('M0-14C34-22 32 20 0 44C-32 20-34-22 0-14Z', '#d42a35') +
    seeds.map((at) => dot(at, 1.4, '#ffe39a')).join('') +
    [-112, -150, 180, 150, 112].map((angle) => moved(`translate(0 -16) rotate(${angle})`, leaf(20))).join('');
  const flower = around(5, dot([0, -9], 7, '#ffffff')) + dot([0, 0], 5, GOLD);
  const leaves = [-70, -15, 40].map((angle) => moved(`rotate(${angle})`, leaf(42, '#5a9e4f')));
  return (
    sky('#eef6d2', '#bfdf9d') +
    moved('translate(-16 -32)', leaves.join('')) +
    line('M-16-32Q-26-22-25-8M-16-32Q20-34 27 0M-16-32Q10-48 34-40', LEAF, 2.6) +
    moved('translate(-26 8) rotate(10) scale(1.1)', berry) +
    moved('translate(29 14) rotate(-12) scale(.9)', berry) +
    moved('translate(36 -40)', flower)
  );
}

function toadstools(): string {
  const warts = spots(-26, -46, -12, -60, 6, -50, 14, -64, 28, -47, -8, -44);
  const toadstool =
    filled('M-8-36Q-8-14-13-4Q0 6 13-4Q8-14 8-36Z', IVORY) +
    filled('M-8-28-13-19Q0-14 13-19L8-28Z', '#e6d9b8') +
    filled('M-40-38Q0-24 40-38Z', '#e6d9b8') +
    filled('M-42-38C-40-84 40-84 42-38Q0-31-42-38Z', '#d2302b') +
    warts.map((at, index) => dot(at, 4.4 - (index % 3) * 0.7, IVORY)).join('');
  return (
    sky('#1f4a3c', '#7fa05a') +
    spruce([-54, 50], 96, '#1b4033') +
    spruce([50, 50], 110, '#1b4033') +
    filled('M-80 46Q0 28 80 48V80H-80Z', '#4f8a3f') +
    moved('translate(-14 48) rotate(-5) scale(1.15)', toadstool) +
    moved('translate(36 56) rotate(10) scale(.58)', toadstool) +
    line('M-42 60l-4-14M-38 61l2-16M4 66l-3-12M8 66l4-13', '#a5cc6a', 2.2)
  );
}

function rowanBerries(): string {
  const frond = (colour: string): string =>
    line('M0 0V-52', BARK, 1.4) +
    times(4, (pair) => mirrored(moved(`translate(0 ${-14 - pair * 11}) rotate(62)`, leaf(21, colour)))).join(
      '',
    ) +
    moved('translate(0 -50)', leaf(20, colour));
  const cluster = spots(
    -24,
    18,
    24,
    17,
    -10,
    12,
    8,
    11,
    -17,
    32,
    17,
    31,
    0,
    26,
    -26,
    44,
    26,
    43,
    -9,
    45,
    9,
    44,
    0,
    58,
  );
  const berries = cluster.map(
    ([x, y], index) =>
      dot([x, y], 8.6, index % 3 ? '#d2302b' : '#b81f26') +
      dot([x - 2.6, y - 2.8], 2, '#ffb59a') +
      dot([x + 1, y + 4], 1, BARK),
  );
  const fronds = ['#d9822b', '#e8ae35', '#c9652a'].map((colour, index) =>
    moved(`translate(0 -6) rotate(${(index - 1) * 72})`, frond(colour)),
  );
  return (
    sky('#23475e', '#3f7480') + fronds.join('') + line('M-22 16 0-6 22 15M0-6V24', BARK, 2) + berries.join('')
  );
}

function litCabin(): string {
  const paints = { wall: '#8e2a22', gable: '#b23a2c', roof: SNOW, window: '#ffd766' };
  return (
    starrySky('#141f4a', '#5a6aa8') +
    filled('M-32-62A13 13 0 1 0-18-44A11 11 0 0 1-32-62Z', '#fff3c4') +
    spruce([-58, 40], 62, '#14283f') +
    spruce([56, 40], 78, '#14283f') +
    filled('M-80 38Q0 26 80 38V80H-80Z', '#cfdcf2') +
    halo([6, 40], 44, '#ffd766') +
    line('M17-24q-7-8 1-14t2-14', '#aab4d8', 3.5) +
    cabin([0, 40], 0.85, paints)
  );
}

function christmasHeart(): string {
  const squares = times(16, (index) => {
    const [column, row] = [index % 4, Math.floor(index / 4)];
    return box([column * 14 - 28, row * 14 - 28], 14, 14, (column + row) % 2 ? IVORY : RED);
  });
  const lobes =
    filled('M-28-27.5V-34A28 28 0 0 1 28-34V-27.5Z', IVORY) +
    filled('M-27.5-28H-34A28 28 0 0 0-34 28H-27.5Z', RED);
  const star = polygon(
    times(10, (point): Spot => {
      const [reach, angle] = [point % 2 ? 3 : 7.5, (point * Math.PI) / 5];
      return [reach * Math.sin(angle), -reach * Math.cos(angle)];
    }),
  );
  return (
    sky('#17503a', '#2b7d5a') +
    line('M-12-26C-18-80 18-80 12-26', GOLD, 4.5) +
    moved('translate(0 18) rotate(45)', lobes + squares.join('')) +
    mirrored(moved('translate(42 -46)', filled(star, GOLD)) + moved('translate(44 44)', filled(star, GOLD)))
  );
}

/** From January: the picture, and the colour of the rim. */
const PLATES: readonly (readonly [picture: () => string, rim: string])[] = [
  [snowCrystal, NAVY],
  [mittens, '#23252d'],
  [northernLights, '#11305c'],
  [paintedEgg, '#3f9188'],
  [flag, '#9e1b2a'],
  [midsummerFire, '#4a2f63'],
  [sailing, '#24528f'],
  [strawberries, '#2b7d5a'],
  [toadstools, '#7a4a22'],
  [rowanBerries, '#a5382a'],
  [litCabin, '#2c3566'],
  [christmasHeart, '#9e1b2a'],
];

/** A standalone SVG document. January is 0. */
export function keepsake(month: number): string {
  const [picture, rim] = PLATES[month]!;
  const border =
    around(12, `<g fill="${IVORY}">${selbuRose(0, -89.5, 5.5)}</g>`) +
    around(12, dot([0, -89.5], 1.8, GOLD), 15);
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 200 200">' +
    dot([0, 0], 100, OLD_GOLD) +
    dot([0, 0], 97.5, rim) +
    border +
    dot([0, 0], 82, GOLD) +
    within('plate', 'M0-80A80 80 0 0 1 0 80A80 80 0 0 1 0-80Z', picture()) +
    '</svg>'
  );
}
