// The cards leap off their piles one by one, bounce along the foot of the table and leave trails.
import type { Point } from '../../../table/geometry.ts';
import { clamp, mix, type Performer, type Picture, scatter, type Scene, type Show } from './scene.ts';
import { seatsFor } from './seats.ts';

const LEAPING_MS = 15_000;
/** Under 1, so that the first cards have the table to themselves and the rest come ever faster. */
const QUICKENING = 0.72;
/** The time that a card takes to fall the height of the table. */
const FALL_MS = 720;
const STAMP_MS = 20;
const FAN_ANGLE = 0.62;

interface Leap {
  readonly startMs: number;
  readonly lengthMs: number;
  readonly pointAfter: (ms: number) => Point;
}

function leapOf({ size, card, performers }: Scene, { home, order }: Performer): Leap {
  const floor = size.height - card.height / 2;
  const gravity = (2 * size.height) / FALL_MS ** 2;
  // Most cards go where there is most room.
  const goesLeft = (order * 0.618 + 0.1) % 1 < home.x / size.width;
  const way = (goesLeft ? home.x : size.width - home.x) + card.width;
  const speed = Math.max(size.width / 3400, card.width / 520) * mix(0.75, 1.45, scatter(order, 1));
  // From a pile at the foot of the table, a card has to be thrown high.
  const peak = Math.min(home.y, mix(card.height * 0.3, size.height * 0.4, scatter(order, 2) ** 2));
  const spring = mix(0.7, 0.86, scatter(order, 3));
  const firstSpeed = Math.sqrt(2 * gravity * Math.max(1, floor - peak));
  const headStartMs = firstSpeed / gravity - Math.sqrt((2 * (home.y - peak)) / gravity);
  const heightAfter = (ms: number): number => {
    let [rising, left] = [firstSpeed, ms + headStartMs];
    while (left > (2 * rising) / gravity) {
      left -= (2 * rising) / gravity;
      rising *= spring;
      if (rising < gravity * STAMP_MS) return 0;
    }
    return rising * left - (gravity * left ** 2) / 2;
  };
  return {
    startMs: LEAPING_MS * (order / performers.length) ** QUICKENING,
    lengthMs: way / speed,
    pointAfter: (ms) => ({ x: home.x + (goesLeft ? -speed : speed) * ms, y: floor - heightAfter(ms) }),
  };
}

/** Each group spread as a hand of cards. */
function fans(scene: Scene): Picture {
  const { width, height } = scene.card;
  const seats = seatsFor(scene, { width: width * 3.4, height: height * 1.5 });
  return ({ group, along }) => {
    const seat = seats[group]!;
    const reach = clamp(seat.width / 2 - width * 0.5 - height * 0.32, width * 0.2, width * 2.2);
    const radius = reach / Math.sin(FAN_ANGLE);
    const angle = mix(FAN_ANGLE, -FAN_ANGLE, along);
    const drop = radius * (1 - Math.cos(FAN_ANGLE));
    return {
      x: seat.x + seat.width / 2 + radius * Math.sin(angle),
      y: seat.y + seat.height / 2 + radius * (1 - Math.cos(angle)) - drop * 0.6,
      angle,
    };
  };
}

export function cascade(scene: Scene): Show {
  const leaps = scene.performers.map((performer) => leapOf(scene, performer));
  return {
    durationMs: Math.max(0, ...leaps.map(({ startMs, lengthMs }) => startMs + lengthMs)),
    poseAt: ({ home, order }, ms) => {
      const { startMs, lengthMs, pointAfter } = leaps[order]!;
      return ms <= startMs ? home : { ...pointAfter(Math.min(ms - startMs, lengthMs)), angle: 0 };
    },
    still: fans(scene),
    // By the clock and not by the frame, so that the trails look the same on every screen.
    paint: ({ stamp }, fromMs, toMs) => {
      for (let ms = Math.ceil(fromMs / STAMP_MS) * STAMP_MS; ms < toMs; ms += STAMP_MS) {
        for (const [order, { startMs, lengthMs, pointAfter }] of leaps.entries()) {
          if (ms >= startMs && ms < startMs + lengthMs)
            stamp(scene.performers[order]!.card, pointAfter(ms - startMs));
        }
      }
    },
  };
}
