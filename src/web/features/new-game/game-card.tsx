import { SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Rules } from '../../../engine/position.ts';
import { presetOf } from '../../../games/books.ts';
import type { Session } from '../../../session/session.ts';
import { namesOf, words } from '../../core/words.ts';
import { playNewDeal, resume } from './choosing.ts';
import { LayoutPicture } from './layout-picture.tsx';
import { chooserWords } from './words.ts';

interface GameCardProps {
  /** Those that a new deal follows. */
  rules: Rules;
  inProgress: Session | undefined;
  isOwn: boolean;
  onRules: () => void;
}

/** It stands by the game's name, and so does not repeat it. */
export function variantName(rules: Rules): string | undefined {
  const { game, presets } = namesOf(rules);
  const preset = presets[presetOf(rules) ?? ''];
  if (preset === undefined) return words.value.rules.own;
  if (preset.name === game) return undefined;
  return preset.name.startsWith(game) ? preset.help : preset.name;
}

/** Its variant matters more than its moves, where a new deal would be of another. */
function progressText({ record }: Session, rules: Rules): string {
  const variant = variantName(record.rules);
  return variant !== undefined && variant !== variantName(rules)
    ? variant
    : words.value.newGame.movesMade(record.played);
}

/** A tap anywhere on it presses its first button. */
export function GameCard({ rules, inProgress, isOwn, onRules }: GameCardProps): JSX.Element {
  const text = chooserWords.value;
  const { game: name, about } = namesOf(rules);
  const whose = <span class="for-readers">{name}: </span>;
  return (
    <li class="game-card" aria-current={isOwn}>
      <LayoutPicture game={rules.game} />
      <h3>{name}</h3>
      <p>{about}</p>
      <div class="game-actions">
        {inProgress && (
          <button type="button" class="resumes" onClick={() => resume(inProgress)}>
            {whose}
            {text.resume} <small>{progressText(inProgress, rules)}</small>
          </button>
        )}
        <button type="button" onClick={() => playNewDeal(rules)}>
          {whose}
          {inProgress ? text.another : words.value.newGame.go} <small>{variantName(rules)}</small>
        </button>
      </div>
      <button type="button" class="to-rules" onClick={onRules}>
        {whose}
        <SlidersHorizontal />
        <span class="word">{text.rules}</span>
      </button>
    </li>
  );
}
