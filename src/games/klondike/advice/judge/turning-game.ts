import { bitIndex, lowestBit } from '../../../../solver/bits.ts';
import { BLACK, nextHome, RED } from '../../solver/bits.ts';
import { RelaxedGame } from '../../solver/relaxed.ts';
import type { Setup } from '../../solver/setup.ts';
import { turnedUp, wasteTop } from '../../solver/talon.ts';
import { type BlindBoard, STOCK } from '../search/blind-board.ts';

/**
 * The relaxed table with a real talon, which is turned pass after pass and gives each card as it comes. The relaxed
 * game allows every regrouping at once, so what real play can reach mostly lies between the two.
 */
export class TurningGame extends RelaxedGame {
  /** Talon places. */
  taken = 0;
  cameUp = 0;
  /** By colour: the bases that cannot leave without the talon. */
  readonly basesAtFirst = new Int32Array(2);
  readonly #setup: Setup;

  constructor(setup: Setup) {
    super(setup, false);
    this.#setup = setup;
  }

  /** Of the cards that fit, it takes those that go home, and those among the given black and red ones. */
  play(board: BlindBoard, black: number, red: number): void {
    const { draw, limitedPasses } = this.#setup;
    this.load(board);
    this.playOn(false);
    this.basesAtFirst[BLACK] = this.basesLeft(BLACK);
    this.basesAtFirst[RED] = this.basesLeft(RED);
    let { orderedTalon: talon, cut, passesLeft } = board;
    let top = board.awaits === STOCK ? 0 : wasteTop(talon, cut);
    let mayChange = true;
    this.cameUp = 0;
    for (;;) {
      const place = this.#firstChosen(top | turnedUp(talon & (-1 << cut), draw), black, red);
      if (place === 0) {
        if (!mayChange || (limitedPasses && passesLeft-- === 0)) break;
        top = cut = 0;
      } else {
        talon ^= place;
        cut = bitIndex(place);
        top = wasteTop(talon, cut);
        this.offer(place);
        this.playOn(false);
      }
      mayChange = place !== 0;
    }
    this.taken = board.orderedTalon ^ talon;
  }

  #firstChosen(places: number, black: number, red: number): number {
    const chosenBlack = this.wanted(BLACK) & (black | nextHome(this.home(BLACK)));
    const chosenRed = this.wanted(RED) & (red | nextHome(this.home(RED)));
    for (let rest = places; rest !== 0; rest &= rest - 1) {
      const card = this.#setup.talonCards[bitIndex(lowestBit(rest))]!;
      this.cameUp |= lowestBit(rest);
      if ((card < 32 ? chosenBlack : chosenRed) & (1 << card)) return lowestBit(rest);
    }
    return 0;
  }
}
