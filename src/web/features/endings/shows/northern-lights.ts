// The cards stream out in ribbons that wave across a night sky, with rays of light above them.
import {
  between,
  type Brush,
  clamp,
  eased,
  mix,
  type Performer,
  type Pose,
  scatter,
  type Scene,
  type Show,
  TURN,
} from './scene.ts';

const WAVING_MS = 11_000;
const JOINING_MS = 2200;
const FLIGHT_MS = 900;
const RAYS = 70;
const STARS = 60;
const GLOWS = ['96, 255, 190', '120, 220, 255'];
const HIGH_GLOW = '170, 120, 255';

export function northernLights(scene: Scene): Show {
  const { size, card, result, groups, performers } = scene;
  const band = Math.max(card.height, (size.height - result.height) / 2);
  const ribbons = groups % 4 === 0 && size.height > size.width && band > card.height * 2.5 ? 4 : 2;
  const groupsInRibbon = groups / ribbons;
  const lane = band / (ribbons / 2);
  const restingSway = clamp((lane - card.height * 1.2) / 2, card.height * 0.05, size.width * 0.04);
  const margin = card.width * 0.75;
  const waves = clamp(size.width / (card.width * 7), 1, 1.6);

  /** `share` runs from the left end of a ribbon to the right. */
  const onRibbon = (ribbon: number, share: number, ms: number): Pose => {
    const resting =
      ribbon < ribbons / 2 ? lane * (ribbon + 0.5) : size.height - lane * (ribbons - ribbon - 0.5);
    const wildness = eased(ms / 2500) * eased((WAVING_MS - ms) / 3000);
    const sway = restingSway + wildness * Math.min(size.height * 0.1, size.width * 0.08);
    const phase =
      share * waves * TURN + ribbon * 0.9 + 17 * Math.cos((clamp(ms / WAVING_MS) * Math.PI) / 2) ** 1.5;
    const length = size.width - 2 * margin;
    return {
      x: margin + share * length + wildness * card.width * 0.45 * Math.cos(phase),
      y: mix(resting, size.height / 2, wildness * 0.12) + sway * Math.sin(phase),
      angle: Math.atan((sway * waves * TURN * Math.cos(phase)) / length) * 0.8,
    };
  };

  const poseInSky = ({ group, along }: Performer, ms: number): Pose => {
    // Room between two groups, or the last card of one would be hidden from both sides.
    const gap = (card.width * 1.15) / (size.width - 2 * margin);
    const span = (1 - gap * (groupsInRibbon - 1)) / groupsInRibbon;
    const share = 1 - (group % groupsInRibbon) * (span + gap) - along * span;
    return onRibbon(Math.floor(group / groupsInRibbon), share, ms);
  };

  const paintSky = ({ context }: Brush, ms: number): void => {
    context.clearRect(0, 0, size.width, size.height);
    context.fillStyle = '#fff';
    for (let star = 0; star < STARS; star++) {
      context.globalAlpha = eased(ms / JOINING_MS) * mix(0.2, 0.9, scatter(star, 3));
      context.fillRect(scatter(star, 1) * size.width, scatter(star, 2) * size.height, 2, 2);
    }
    const height = Math.max(card.height * 2, (size.height / ribbons) * 0.85);
    const width = Math.ceil(size.width / RAYS);
    for (let ribbon = 0; ribbon < ribbons; ribbon++) {
      const glow = GLOWS[ribbon % GLOWS.length]!;
      const ray = context.createLinearGradient(0, 0, 0, -1);
      ray.addColorStop(0, `rgba(${glow}, 0)`);
      ray.addColorStop(0.25, `rgba(${glow}, 0.8)`);
      ray.addColorStop(0.65, `rgba(${HIGH_GLOW}, 0.35)`);
      ray.addColorStop(1, `rgba(${HIGH_GLOW}, 0)`);
      context.fillStyle = ray;
      for (let x = 0; x < size.width; x += width) {
        const { y } = onRibbon(ribbon, (x - margin) / (size.width - 2 * margin), ms);
        const step = x / width;
        const flicker =
          (Math.sin(step * 0.31 + ms / 500 + ribbon) + Math.sin(step * 0.83 - ms / 700)) / 4 + 0.5;
        context.globalAlpha = eased((ms - FLIGHT_MS) / JOINING_MS) * mix(0.45, 1, flicker);
        context.save();
        context.transform(1, 0, 0, height * mix(0.8, 1.15, flicker), x, y + card.height * 0.1);
        context.fillRect(0, -1, width, 1);
        context.restore();
      }
    }
  };

  return {
    durationMs: WAVING_MS,
    poseAt: (performer, ms) => {
      const leavesMs = (performer.order / performers.length) * JOINING_MS;
      return between(performer.home, poseInSky(performer, ms), eased((ms - leavesMs) / FLIGHT_MS));
    },
    still: (performer) => poseInSky(performer, WAVING_MS),
    paint: (brush, _, ms) => paintSky(brush, ms),
    paintStill: (brush) => paintSky(brush, WAVING_MS),
  };
}
