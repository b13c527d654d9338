import { framedBack } from '../back-frame.ts';
import { box, diceOf, dot, fade, filled, glow, moved, times } from '../motifs/drawing.ts';
import { cabin, mountains, reflected, ripples, spots, spruce } from '../motifs/landscape.ts';
import { BACK_COLOURS } from '../palette.ts';

const DARK = '#0f3340';
const RED_CABIN = { wall: '#a3262a', gable: '#d0453a', roof: '#23323a', window: '#fff3d6' };

/** A Nordland boat, with its high stems and its one square sail. */
const BOAT =
  filled('M-92-52Q-86-14-50-14H50Q86-14 92-56Q100 8 48 8H-48Q-100 8-92-52Z', '#40200f') +
  box([-2, -178], 4, 168, '#40200f') +
  filled('M-40-160 42-166Q70-100 60-30Q0-42-52-28Q-26-96-40-160Z', '#fff6df') +
  filled('M-13-162 14-164Q36-100 23-35L-16-35Q4-98-13-162Z', '#cf3a35') +
  filled('M-70 14H70L40 26H-44Z', DARK, 0.4);

function gull(x: number, y: number, size: number): string {
  const wings = 'M-30-4Q-14-16 0 0Q14-18 32-8Q14-9 0 7Q-14-8-30-4Z';
  return moved(`translate(${x} ${y}) scale(${size})`, filled(wings, '#fffaf0'));
}

/** A fjord in the midnight sun, as on an old travel poster. */
export function fjord(height: number): string {
  const dice = diceOf(11);
  const horizon = height * 0.11;
  const [sky, water] = [height / 2 + horizon - 105, height / 2 - horizon - 105];
  const walls =
    mountains(
      spots(-300, -150, -150, -250, -40, -110, 30, -70, 150, -220, 300, -130),
      dice,
      '#b98f9c',
      '#f3c9b4',
    ) +
    mountains(spots(20, 0, 130, -170, 250, -390, 330, -340, 440, -420), dice, '#55779a', '#86a0b6') +
    mountains(spots(-450, -400, -330, -500, -230, -380, -150, -170, -30, 0), dice, '#2f6283', '#5689a3') +
    mountains(spots(150, 0, 270, -120, 350, -250, 450, -290), dice, '#1b4c61', '#2f6f77');
  const glitter = times(11, (row) => {
    const width = dice(50, 110) + row * 7;
    return `<rect x="${dice(-16, 16) - width / 2}" y="${14 + row * (12 + row * 1.6)}" width="${width}" height="7" rx="3.5" fill="#fff0bd" opacity="${0.9 - row * 0.07}"/>`;
  });
  const scene =
    fade('sky', [0, BACK_COLOURS.fjord], [0.38, '#8fc3cf'], [0.62, '#fbdca4'], [1, '#f39a62']) +
    fade('water', [0, '#f6c690'], [0.3, '#5fa9b4'], [1, '#17607f']) +
    glow('halo', [0.3, '#fff6cf', 0.9], [1, '#fff6cf', 0]) +
    box([-500, -sky], 1000, sky, 'url(#sky)') +
    box([-500, 0], 1000, water, 'url(#water)') +
    dot([0, -250], 240, 'url(#halo)') +
    dot([0, -250], 92, '#fffbe6') +
    reflected(walls, 0.6, 0.45) +
    glitter.join('') +
    ripples(36, [780, water], '#d8f3f2', dice) +
    gull(60, -sky * 0.76, 1.5) +
    gull(170, -sky * 0.85, 1) +
    moved(`translate(150 ${water * 0.62}) scale(1.15)`, BOAT) +
    moved(
      `translate(0 ${water})`,
      filled('M-400-150Q-260-150-150-96T10 0H-400Z', '#2c6b4c') +
        spruce([-345, -120], 260, DARK) +
        cabin([-215, -88], 1.5, RED_CABIN) +
        filled('M-400-84Q-220-84-70 0H-400Z', DARK),
    );
  return framedBack({ band: '#155a75', line: '#fff3d6' }, moved(`translate(0 ${horizon})`, scene), height);
}
