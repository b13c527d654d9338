import { framedBack } from '../back-frame.ts';
import { box, diceOf, dot, fade, filled, glow, moved, type Spot } from '../motifs/drawing.ts';
import { AURORA_COLOURS, cabin, curtain, mountains, spots, spruce, stars } from '../motifs/landscape.ts';
import { BACK_COLOURS } from '../palette.ts';

const FOREST = '#07182b';
const SKYLINE = spots(-440, -150, -300, -260, -190, -170, -30, -350, 110, -190, 250, -290, 430, -140);
const TREES = [
  [-352, 165, 330],
  [-270, 130, 220],
  [-205, 85, 130],
  [350, 150, 280],
  [285, 95, 160],
] as const;

/** Northern lights over a cabin in the snow. */
export function aurora(height: number): string {
  const dice = diceOf(7);
  const horizon = height / 2 - 290;
  const sky = height - 400;
  const high = (share: number): Spot => [
    -470 + 960 * share + 125 * Math.sin(share * 11),
    -sky * (0.4 + 0.42 * share) + 26 * Math.cos(share * 11),
  ];
  const low = (share: number): Spot => [
    -260 + 760 * share + 50 * Math.sin(share * 9),
    -sky * (0.26 + 0.2 * share) - 24 * Math.sin(share * 7),
  ];
  const scene =
    fade('sky', [0, '#0a1238'], [0.55, BACK_COLOURS.aurora], [1, '#1f8a88']) +
    fade('snow', [0, '#b5e6e2'], [1, '#5585b5']) +
    fade('peak', [0, '#d5f7ee'], [1, '#3f7d9f']) +
    fade('shade', [0, '#5f93bd'], [1, '#1b3f6b']) +
    glow('lamp', [0, '#ffd57a', 0.75], [1, '#ffd57a', 0]) +
    AURORA_COLOURS +
    box([-500, -sky], 1000, sky, 'url(#sky)') +
    stars(90, [780, sky], 4.5, dice) +
    curtain(low, sky * 0.24, 16, dice) +
    curtain(high, sky * 0.42, 26, dice) +
    moved('translate(0 40)', mountains(SKYLINE, dice, 'url(#shade)', 'url(#peak)')) +
    filled('M-400 10Q-200-30 0 12T400-6V200H-400Z', '#39699a') +
    filled('M-400 90Q-150 20 90 50T400 60V200H-400Z', 'url(#snow)') +
    moved('translate(70 112) scale(1 .3)', dot([0, 0], 190, 'url(#lamp)')) +
    cabin([60, 92], 1.9, { wall: '#8f1f2b', gable: '#bc3238', roof: '#eefbf7', window: '#ffd970' }) +
    TREES.map(([x, y, size]) => spruce([x, y], size, FOREST)).join('');
  return framedBack({ band: '#101d45', line: '#a9f0d6' }, moved(`translate(0 ${horizon})`, scene), height);
}
