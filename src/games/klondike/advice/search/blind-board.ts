import { ALL_CARDS, KINGS } from '../../solver/bits.ts';
import { BASE, Board, HOME, TALON, UP } from '../../solver/board.ts';
import { DEPTHS } from '../../solver/setup.ts';
import { turnedUp, wasteTop, withinPass } from '../../solver/talon.ts';

export const NOTHING = -1;
/** Follows the columns, 0 to 6, as a place where a card can come to light. */
export const STOCK = 7;
/** The low bit of each column's depth, and the two above it. */
const DEPTH_ONES = 0o1_111_111;
const DEPTH_HIGHS = 0o6_666_666;

/**
 * The solver's board for a player who has yet to see some cards. A move that would show one stops just short, and
 * `reveal` then takes the card from the setup, which holds one guess at all that is unseen.
 */
export class BlindBoard extends Board {
  /** Where a card is about to be shown. */
  awaits = NOTHING;
  /** The stock cards that have never been turned. They are no part of `talon`. */
  unseenStock = 0;
  /** Since the last `copy`: the steps made, and a bit for the way in which a card came to be awaited. */
  stepCount = 0;
  revealBit = 0;

  loadSeen(unseenStock: number): void {
    this.loadStart();
    const { talonCards } = this.setup;
    const seen = talonCards.length - unseenStock;
    for (const card of talonCards.slice(seen)) this.sets[TALON + (card >> 5)]! ^= 1 << card;
    this.talon = (1 << seen) - 1;
    this.unseenStock = unseenStock;
    this.awaits = NOTHING;
  }

  override copy(other: BlindBoard): void {
    super.copy(other);
    this.awaits = other.awaits;
    this.unseenStock = other.unseenStock;
    this.stepCount = this.revealBit = 0;
  }

  unseen(colour: number): number {
    return ALL_CARDS & ~(this.sets[UP + colour]! | this.sets[HOME + colour]! | this.sets[TALON + colour]!);
  }

  get isAllKnown(): boolean {
    return (this.depths & DEPTH_HIGHS) === 0 && this.unseenStock === 0 && this.awaits === NOTHING;
  }

  /** With every card face up in the columns, or free in the talon, nothing can go wrong. */
  get isAsGoodAsWon(): boolean {
    return this.orderedTalon === 0 && this.isAllKnown;
  }

  override get clearedColumns(): number {
    const { depths } = this;
    let used = (depths | (depths >> 1) | (depths >> 2)) & DEPTH_ONES;
    let cleared = 7;
    for (; used !== 0; used &= used - 1) cleared--;
    return cleared;
  }

  /** The talon places that can be played from without showing a new card or spending a pass. */
  get placesInReach(): number {
    const { orderedTalon: talon, cut, setup } = this;
    if (this.unseenStock > 0) return this.awaits === STOCK ? 0 : wasteTop(talon, cut);
    return withinPass(talon, cut, setup.draw) | (setup.limitedPasses ? 0 : turnedUp(talon, setup.draw));
  }

  get playablePlaces(): number {
    const mayTurnOver = this.unseenStock === 0 && this.passesLeft > 0;
    return this.placesInReach | (mayTurnOver ? turnedUp(this.orderedTalon, this.setup.draw) : 0);
  }

  turnUnseenStock(): void {
    this.awaits = STOCK;
    this.revealBit = 1 << (4 * STOCK);
  }

  override move(card: number, goesHome: boolean): void {
    const wasAwaiting = this.awaits !== NOTHING;
    super.move(card, goesHome);
    if (!wasAwaiting && this.awaits !== NOTHING) {
      this.revealBit = 1 << (4 * this.awaits + (goesHome ? 1 : 0) + (this.stepCount > 0 ? 2 : 0));
    }
    this.stepCount++;
  }

  /** Shows what is awaited, and makes the moves that then need no choosing. */
  reveal(): void {
    const { sets, setup, awaits } = this;
    this.awaits = NOTHING;
    if (awaits === STOCK) {
      for (let turned = 0; turned < setup.draw && this.unseenStock > 0; turned++) {
        const place = setup.talonCards.length - this.unseenStock--;
        const card = setup.talonCards[place]!;
        sets[TALON + (card >> 5)]! |= 1 << card;
        this.talon |= 1 << place;
        this.cut = place + 1;
      }
    } else {
      const depth = (this.depths >> (3 * awaits)) & 7;
      const card = setup.bases[awaits * DEPTHS + depth]!;
      sets[UP + (card >> 5)]! |= 1 << card;
      if (depth === 1 && (1 << card) & KINGS) this.depths -= 1 << (3 * awaits);
      else sets[BASE + (card >> 5)]! |= 1 << card;
    }
    this.settle();
  }

  protected override liftBase(card: number): void {
    const column = this.setup.placeOf[card]!;
    this.sets[BASE + (card >> 5)]! ^= 1 << card;
    this.depths -= 1 << (3 * column);
    if ((this.depths >> (3 * column)) & 7) this.awaits = column;
  }

  /** One card is awaited at a time. */
  protected override freeToRise(colour: number): number {
    return this.vacancies(colour) & (this.awaits === NOTHING ? -1 : ~this.sets[BASE + colour]!);
  }

  /** In draw 3, the unseen cards come after the waste's top card on the next pass, and taking it regroups them. */
  protected override harmlessToTake(colour: number): number {
    const regroups = this.unseenStock > 0 && this.setup.draw === 3 && this.passesLeft > 0;
    return regroups ? 0 : super.harmlessToTake(colour);
  }
}
