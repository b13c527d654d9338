import type { JSX } from 'preact';

/** Drawn here because loading the game's icon package in Node would slow every build. */
const PATHS = {
  left: 'M20 12H4l7-7m0 14-7-7',
  up: 'M12 20V4l-7 7m14 0-7-7',
  play: 'M7 5v14l12-7Z',
  legal: 'm4 13 5 5L20 6',
  illegal: 'm6 6 12 12M18 6 6 18',
} as const;

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
