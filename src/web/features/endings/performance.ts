import { brushFor } from './brush.ts';
import { between, type Brush, eased, type Pose, type Scene, type Show, TURN } from './shows/scene.ts';
import type { Celebration } from './shows/turns.ts';

/** Drawing them all at once would freeze a slow phone. */
const CARDS_PER_FRAME = 3;
/** A canvas gets its memory in the first frames that touch it, which must have nothing else to do. */
const WARM_UP_FRAMES = 4;
/** After a stall, or a spell in the background, the show goes on from where it was. */
const LONGEST_FRAME_MS = 60;
const FINALE_MS = 1300;
const CUT_SHORT_MS = 220;

/** The cards are laid out unseen, perform, glide to their still picture and rest. */
type Phase = 'preparing' | 'playing' | 'settling' | 'resting';

interface Options {
  readonly celebration: Celebration;
  /** The time that the winning card needs to land. */
  readonly waitMs: number;
}

/** Plays one celebration in an element. Each card is a layer of its own, so a frame only moves layers. */
export class Performance {
  readonly #host: HTMLElement;
  readonly #options: Options;
  readonly #canvas = document.createElement('canvas');
  readonly #cards: HTMLElement[] = [];
  readonly #poses: Pose[] = [];
  #set: { scene: Scene; show: Show; brush?: Brush } | undefined;
  #phase: Phase = 'preparing';
  #warmUps = 0;
  #isCutShort = false;
  #isStillPainted = false;
  #settlingFrom: readonly Pose[] = [];
  /** Since the phase began. */
  #ms = 0;
  #frame: number | undefined;

  constructor(host: HTMLElement, options: Options) {
    this.#host = host;
    this.#options = options;
    host.append(this.#canvas);
    this.#enter('preparing');
  }

  /** For the start, and for each change of size. */
  setScene(scene: Scene): void {
    this.#set = { scene, show: this.#options.celebration.showFor(scene) };
    this.#isStillPainted = false;
    this.#host.style.fontSize = `${scene.card.width}px`;
    this.#host.style.setProperty('--card-height', `${scene.card.height}px`);
    if (this.#frame === undefined) this.#askForFrame();
  }

  /** Goes to the still picture. */
  cutShort(): void {
    if (this.#isCutShort) return;
    this.#isCutShort = true;
    if (this.#phase === 'playing' || this.#phase === 'settling') this.#enter('settling');
  }

  remove(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    // Safari is slow to free a canvas, and allows a page only so much of them.
    this.#canvas.width = 0;
    this.#host.replaceChildren();
    delete document.body.dataset['celebration'];
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    this.#ms = 0;
    this.#settlingFrom = [...this.#poses];
    this.#host.dataset['phase'] = phase;
    if (phase !== 'preparing') document.body.dataset['celebration'] = this.#options.celebration.name;
  }

  #brush(): Brush {
    const set = this.#set!;
    return (set.brush ??= brushFor(this.#canvas, set.scene, this.#options.celebration.canvasPixels));
  }

  #askForFrame(last?: number): void {
    this.#frame = requestAnimationFrame((now) => {
      this.#frame = undefined;
      this.#advance(Math.min(now - (last ?? now), LONGEST_FRAME_MS));
      if (this.#phase !== 'resting') this.#askForFrame(now);
    });
  }

  #advance(stepMs: number): void {
    const { show } = this.#set!;
    const before = this.#ms;
    this.#ms += stepMs;
    if (this.#phase === 'preparing') this.#prepare();
    else if (this.#phase === 'playing') {
      this.#placeAll((performer) => show.poseAt(performer, this.#ms));
      show.paint?.(this.#brush(), before, this.#ms);
      if (this.#ms >= show.durationMs) this.#enter('settling');
    } else this.#settle();
  }

  #prepare(): void {
    const { scene, show } = this.#set!;
    const coming = scene.performers.slice(this.#cards.length, this.#cards.length + CARDS_PER_FRAME);
    for (const { card } of coming) {
      const element = document.createElement('div');
      element.className = `performer face-${card}`;
      this.#canvas.after(element);
      this.#cards.push(element);
    }
    this.#placeAll(this.#isCutShort ? show.still : ({ home }) => home);
    if (coming.length > 0) return;
    if (this.#isCutShort) this.#enter('settling');
    else if (this.#warmUps++ < WARM_UP_FRAMES) this.#warmUp();
    else if (this.#ms >= this.#options.waitMs) this.#enter('playing');
  }

  #warmUp(): void {
    const brush = this.#brush();
    brush.context.clearRect(0, 0, 1, 1);
    if (this.#warmUps === WARM_UP_FRAMES) this.#set!.show.paint?.(brush, 0, 1);
  }

  #settle(): void {
    const { show } = this.#set!;
    const brush = this.#brush();
    const isResting = this.#phase === 'resting';
    if (!this.#isStillPainted) show.paintStill?.(brush);
    this.#isStillPainted = true;
    const share = isResting ? 1 : this.#ms / (this.#isCutShort ? CUT_SHORT_MS : FINALE_MS);
    this.#placeAll((performer) => {
      const to = show.still(performer);
      if (share >= 1) return to;
      const from = this.#settlingFrom[performer.order]!;
      const angle = from.angle - Math.round((from.angle - to.angle) / TURN) * TURN;
      // The lowest card of each group comes first, and the others are laid on it.
      return between({ ...from, angle }, to, eased((share - (1 - performer.along) * 0.4) / 0.6));
    });
    if (share >= 1) this.#enter('resting');
  }

  #placeAll(poseOf: Show['still']): void {
    for (const [order, element] of this.#cards.entries()) {
      const pose = poseOf(this.#set!.scene.performers[order]!);
      const { x, y, angle } = pose;
      const last = this.#poses[order];
      if (last?.x === x && last.y === y && last.angle === angle) continue;
      this.#poses[order] = pose;
      element.style.transform = `translate(${x.toFixed(2)}px, ${y.toFixed(2)}px) rotate(${angle.toFixed(4)}rad)`;
    }
  }
}
