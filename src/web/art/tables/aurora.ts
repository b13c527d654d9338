import { box, diceOf, fade, filled, type Spot, times } from '../motifs/drawing.ts';
import {
  AURORA_COLOURS,
  cabin,
  curtain,
  mountains,
  reflected,
  ripples,
  spots,
  spruce,
  stars,
} from '../motifs/landscape.ts';
import { type Form, type Layer, layer } from './layer.ts';

const TONES = {
  light: {
    zenith: '#16275c',
    sky: '#183866',
    horizon: '#205c69',
    snow: '#50748c',
    rock: '#1a3556',
    land: '#0b1c33',
    lights: 0.345,
  },
  dark: {
    zenith: '#050918',
    sky: '#08142b',
    horizon: '#0d343c',
    snow: '#2b4558',
    rock: '#0a182b',
    land: '#030912',
    lights: 0.33,
  },
};
const SKYLINE = spots(
  -820,
  -70,
  -690,
  -190,
  -590,
  -100,
  -450,
  -230,
  -330,
  -90,
  -170,
  -170,
  -70,
  -80,
  70,
  -220,
  190,
  -90,
  330,
  -150,
  440,
  -70,
  600,
  -240,
  710,
  -120,
  820,
  -160,
);

const high = (share: number): Spot => [
  -900 + 1800 * share + 150 * Math.sin(share * 17),
  -330 - 330 * share + 46 * Math.cos(share * 17),
];
const low = (share: number): Spot => [
  -500 + 1400 * share + 80 * Math.sin(share * 13),
  -190 - 170 * share - 36 * Math.sin(share * 9),
];

/** Northern lights over a sound: in the blue hour, or at the dead of night. */
export function aurora(form: Form): Layer[] {
  const { zenith, sky, horizon, snow, rock, land, lights } = TONES[form];
  const dice = diceOf(5);
  const forest = times(34, (index) => {
    const x = (index % 2 === 0 ? 1 : -1) * dice(200, 800);
    return spruce([x, 190 - Math.abs(x) * 0.07], dice(50, 80) + Math.abs(x) * dice(0.04, 0.17), land);
  });
  const scene =
    fade('sky', [0, zenith], [0.55, sky], [1, horizon]) +
    fade('water', [0, horizon], [1, sky]) +
    fade('peak', [0, snow], [1, rock]) +
    AURORA_COLOURS +
    box([-800, -980], 1600, 981, 'url(#sky)') +
    box([-800, 0], 1600, 220, 'url(#water)') +
    stars(240, [1600, 980], 1.3, dice) +
    `<g opacity="${lights}">${curtain(low, 230, 30, dice)}${curtain(high, 400, 46, dice)}</g>` +
    reflected(mountains(SKYLINE, dice, rock, 'url(#peak)'), 0.55, 0.6) +
    ripples(70, [1600, 200], snow, dice) +
    filled('M-190 8Q-120-12-40 8Z', land) +
    cabin([-115, 2], 0.42, { wall: '#4f1c28', gable: '#6d2630', roof: snow, window: '#e8b455' }) +
    filled('M-800 115C-400 135-250 186 0 186S400 135 800 115V220H-800Z', land) +
    forest.join('');
  return [layer([-800, -980, 1600, 1200], scene, '50% 72% / cover')];
}
