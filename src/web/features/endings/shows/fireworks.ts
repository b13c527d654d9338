// Each group goes up as a rocket and bursts. At rest they hang in the sky as rosettes.
import type { Point } from '../../../table/geometry.ts';
import {
  between,
  type Brush,
  clamp,
  mix,
  type Performer,
  type Pose,
  scatter,
  type Scene,
  type Show,
  TURN,
} from './scene.ts';
import { seatsFor } from './seats.ts';

const RISE_MS = 750;
const FALL_MS = 2300;
const OPENING_MS = 260;
const SPARK_MS = 1700;
const ROUND_MS = 3400;
const ROUNDS = 3;
const SPARKS = 44;
const COLOURS = ['#ffd77a', '#ff8f9a', '#8ff0c4', '#9cc2ff'];

export function fireworks(scene: Scene): Show {
  const { size, card, groups, performers } = scene;
  const seats = seatsFor(scene, { width: 1, height: 1 });
  const burstRadius = Math.max(card.height * 0.85, Math.min(size.width, size.height) * 0.2);
  // The cards of a group share a circle, so the last must stop one place short of the first.
  const circle = TURN * (1 - groups / performers.length);
  const launchMs = (group: number, round: number): number => (round + group / groups) * ROUND_MS;
  const inset = Math.min(size.width * 0.36, burstRadius + card.height * 0.5);
  const burstPoint = (group: number, round: number): Point => {
    const fromSide = inset + scatter(group, round) * size.width * 0.1;
    return {
      x: (group + round) % 2 === 0 ? fromSide : size.width - fromSide,
      y: inset + scatter(group, round + ROUNDS) * size.height * 0.12,
    };
  };
  const opened = (ms: number): number => 1 - Math.exp(-ms / OPENING_MS);
  const fallen = (ms: number): number => (size.height + burstRadius * 2 + card.height) * (ms / FALL_MS) ** 3;

  const poseAt = ({ home, group, along }: Performer, ms: number): Pose => {
    const round = clamp(Math.floor(ms / ROUND_MS - group / groups), 0, ROUNDS - 1);
    const flown = ms - launchMs(group, round);
    const burst = burstPoint(group, round);
    if (flown < RISE_MS) {
      const from = round === 0 ? home : { x: size.width / 2, y: size.height + card.height, angle: 0 };
      // The later cards lag, as the rocket's tail.
      const share = clamp((flown - along * 200) / (RISE_MS - 200));
      return between(from, { ...burst, angle: 0 }, 1 - (1 - share) ** 2);
    }
    const since = Math.min(flown - RISE_MS, FALL_MS);
    const radius = burstRadius * (opened(since) + since / FALL_MS);
    const direction = (0.5 - along) * circle;
    return {
      x: burst.x + Math.sin(direction) * radius,
      y: burst.y - Math.cos(direction) * radius + fallen(since),
      angle: direction * (opened(since) + (since / FALL_MS) ** 2),
    };
  };

  const paintSparks = ({ context }: Brush, middle: Point, colour: number, from: number, to: number): void => {
    context.strokeStyle = COLOURS[colour % COLOURS.length]!;
    context.lineWidth = Math.max(2, card.width / 36);
    context.lineCap = 'round';
    context.beginPath();
    for (let spark = 0; spark < SPARKS; spark++) {
      const reach = mix(0.72, 1, scatter(spark, colour));
      const [x, y] = [Math.sin((spark / SPARKS) * TURN) * reach, Math.cos((spark / SPARKS) * TURN) * reach];
      context.moveTo(middle.x + x * from, middle.y + y * from);
      context.lineTo(middle.x + x * to, middle.y + y * to);
    }
    context.stroke();
  };

  const rosettes = seats.map(({ x, y, width, height }) => ({
    middle: { x: x + width / 2, y: y + height / 2 },
    radius: clamp(Math.min(width, height) / 2 - card.height * 0.62, card.height * 0.22, card.height * 0.8),
  }));

  return {
    durationMs: launchMs(groups - 1, ROUNDS - 1) + RISE_MS + FALL_MS * 0.8,
    poseAt,
    still: ({ group, along }) => {
      const { middle, radius } = rosettes[group]!;
      const angle = -along * circle;
      return { x: middle.x + Math.sin(angle) * radius, y: middle.y - Math.cos(angle) * radius, angle };
    },
    paint: (brush, _, ms) => {
      brush.context.clearRect(0, 0, size.width, size.height);
      for (let round = 0; round < ROUNDS; round++) {
        for (let group = 0; group < groups; group++) {
          const since = ms - launchMs(group, round) - RISE_MS;
          if (since < 0 || since > SPARK_MS) continue;
          const { x, y } = burstPoint(group, round);
          const reach = (at: number): number => burstRadius * 3.2 * opened(Math.max(0, at) * 0.7);
          brush.context.globalAlpha = 1 - (since / SPARK_MS) ** 2;
          paintSparks(
            brush,
            { x, y: y + fallen(since) / 4 },
            group + round,
            reach(since - 170),
            reach(since),
          );
        }
      }
    },
    paintStill: (brush) => {
      brush.context.clearRect(0, 0, size.width, size.height);
      brush.context.globalAlpha = 0.85;
      for (const [group, { middle, radius }] of rosettes.entries()) {
        const rim = radius + card.height * 0.6;
        paintSparks(brush, middle, group, rim * 1.35, rim * 1.5);
      }
    },
  };
}
