import { box, diceOf, fade, filled, mix, moved, times } from '../motifs/drawing.ts';
import { cabin, mountains, reflected, ripples, spots, spruce, stars } from '../motifs/landscape.ts';
import { type Form, type Layer, layer } from './layer.ts';

const TONES = {
  light: {
    zenith: '#22598c',
    sky: '#41729b',
    dusk: '#95646a',
    far: '#565f88',
    near: '#123c4c',
    lit: '#48788c',
    water: '#1a5876',
  },
  dark: {
    zenith: '#0a162b',
    sky: '#1a2c4b',
    dusk: '#4d394f',
    far: '#282c4a',
    near: '#06141d',
    lit: '#243e52',
    water: '#0a2132',
  },
};

/** From the head of the fjord outwards. */
const SKYLINES = [
  spots(-420, -170, -260, -260, -140, -150, -20, -210, 80, -120, 220, -250, 420, -160),
  spots(10, 0, 120, -130, 260, -330, 360, -290, 500, -430, 660, -340, 820, -400),
  spots(-820, -420, -640, -500, -500, -380, -350, -420, -220, -280, -130, -110, -30, 0),
  spots(170, 0, 290, -110, 420, -160, 560, -330, 680, -300, 820, -480),
  spots(-820, -300, -700, -370, -560, -230, -420, -190, -300, -60, -190, 0),
];

/** A fjord on a summer evening, or in the last of the light. */
export function fjord(form: Form): Layer[] {
  const { zenith, sky, dusk, far, near, lit, water } = TONES[form];
  const dice = diceOf(9);
  const walls = SKYLINES.map((skyline, index) => {
    const rock = mix(far, near, index / (SKYLINES.length - 1));
    const face = mix(rock, index === 0 ? dusk : lit, 0.5);
    return (
      fade(`rock${index}`, [0.3, rock], [1, mix(rock, sky, 0.3)]) +
      fade(`face${index}`, [0, face], [1, face, 0.1]) +
      mountains(skyline, dice, `url(#rock${index})`, `url(#face${index})`)
    );
  });
  const clouds = times(16, () => {
    const [x, y, length] = [dice(-900, 700), dice(-640, -300), dice(160, 420)];
    return filled(`M${x} ${y}q${length * 0.4} -22 ${length} 0q${-length * 0.5} 9 ${-length} 0Z`, dusk, 0.35);
  });
  const paints = {
    wall: mix('#8c2a2c', near, 0.25),
    gable: mix('#a83a34', near, 0.2),
    roof: near,
    window: '#e0b060',
  };
  const farm =
    filled('M60 12Q150-14 330-10L460 12Z', mix(near, '#2f6b4a', 0.4)) +
    times(9, (index) => spruce([236 + index * 17, 2], dice(36, 66), near)).join('') +
    cabin([140, 5], 0.4, paints) +
    cabin([196, 2], 0.52, paints);
  const scene =
    fade('sky', [0, zenith], [0.45, sky], [0.8, dusk]) +
    fade('water', [0, dusk], [0.45, mix(sky, water, 0.4)], [1, water]) +
    box([-800, -830], 1600, 831, 'url(#sky)') +
    box([-800, 0], 1600, 370, 'url(#water)') +
    (form === 'dark' ? stars(160, [1600, 830], 1.2, dice) : '') +
    clouds.join('') +
    reflected(walls.join(''), 0.7, 0.6) +
    ripples(150, [1600, 370], lit, dice) +
    moved('translate(-40 0)', farm);
  return [layer([-800, -830, 1600, 1200], scene, '50% 64% / cover')];
}
