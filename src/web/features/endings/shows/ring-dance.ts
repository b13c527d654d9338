// The cards dance round the result, and stop as a wreath.
import { between, clamp, eased, type Performer, type Pose, type Scene, type Show, TURN } from './scene.ts';

const DANCE_MS = 10_000;
const JOINING_MS = 1900;
const FLIGHT_MS = 800;
const LAPS = 2;
const LONGEST_OVAL = 1.55;
const OVAL_STEPS = 180;

/** Poses on an oval round the result, by the share of the way round, and how far outside it. */
function ovalOf({ size, card, result }: Scene): {
  length: number;
  at: (share: number, outside: number) => Pose;
} {
  // On a narrow phone the wreath runs past the sides, to leave room for the words.
  const room = (whole: number, taken: number): number =>
    Math.max(whole / 2 - card.height * 0.6, Math.min(whole / 2, taken / 2 + card.height * 0.15));
  const [roomAcross, roomDown] = [room(size.width, result.width), room(size.height, result.height)];
  const across = Math.min(roomAcross, Math.max(roomDown * LONGEST_OVAL, result.width / 2 + card.height));
  const down = Math.min(roomDown, roomAcross * LONGEST_OVAL);
  // Equal angles would crowd the cards at the oval's ends, so the way round is measured.
  const lengths = [0];
  for (let step = 0.5; step < OVAL_STEPS; step++) {
    const turned = (step / OVAL_STEPS) * TURN;
    const stride = (Math.hypot(across * Math.cos(turned), down * Math.sin(turned)) * TURN) / OVAL_STEPS;
    lengths.push(lengths.at(-1)! + stride);
  }
  const length = lengths.at(-1)!;
  const at = (share: number, outside: number): Pose => {
    const laps = Math.floor(share);
    const way = (share - laps) * length;
    const step = Math.min(
      OVAL_STEPS - 1,
      lengths.findLastIndex((passed) => passed <= way),
    );
    const turned =
      ((step + (way - lengths[step]!) / (lengths[step + 1]! - lengths[step]!)) / OVAL_STEPS) * TURN;
    const facing = Math.PI - Math.atan2(down * Math.sin(turned), -across * Math.cos(turned));
    return {
      x: size.width / 2 + across * Math.sin(turned) + outside * Math.sin(facing),
      y: size.height / 2 - down * Math.cos(turned) - outside * Math.cos(facing),
      angle: facing + laps * TURN,
    };
  };
  return { length, at };
}

export function ringDance(scene: Scene): Show {
  const { card, groups, performers } = scene;
  const oval = ovalOf(scene);
  // A gap after each group, or its last card would be hidden from both sides.
  const filled = clamp(1 - (groups * card.width * 1.05) / oval.length, 0.6);
  const placeOf = ({ group, along }: Performer): number => -(group + (along - 0.5) * filled) / groups;
  return {
    durationMs: DANCE_MS,
    poseAt: (performer, ms) => {
      const share = placeOf(performer) + LAPS * Math.sin((clamp(ms / DANCE_MS) * Math.PI) / 2);
      const swing = eased((ms - JOINING_MS) / 1500) * eased((DANCE_MS - ms) / 2500);
      const wave = Math.sin(placeOf(performer) * TURN * 6 + ms / 260);
      const dancing = oval.at(share, swing * card.height * 0.3 * wave);
      const leavesMs = (performer.order / performers.length) * JOINING_MS;
      return between(performer.home, dancing, eased((ms - leavesMs) / FLIGHT_MS));
    },
    still: (performer) => oval.at(placeOf(performer), 0),
  };
}
