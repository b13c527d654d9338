import { bitIndex, countBits, lowestBit } from '../../../../solver/bits.ts';
import { ACES, BLACK, KINGS, RED } from '../../solver/bits.ts';
import { HOME, TALON } from '../../solver/board.ts';
import { DEPTHS, type Setup } from '../../solver/setup.ts';
import { type BlindBoard, NOTHING, STOCK } from '../search/blind-board.ts';
import { CardFeatures } from './card-features.ts';
import { ROW, SLOT, TALON_RANK_BAND } from './layout.ts';
import { Survey } from './survey.ts';

const KING = 12;
/** Follows the numbers of passes left, 0 to 2. */
const FIRST_PASS = 3;
/** How a ladder up from a base ends. */
const [ON_A_HOST, NOWHERE, IS_A_KING] = [0, 1, 2];

/**
 * Describes a board as small patterns, one for each slot, each naming a row of weights. The trained tables depend
 * on every detail here. Colours and twins are told apart nowhere, so what is learnt of one holds for the others.
 */
export class Features {
  readonly rows = new Int32Array(SLOT.count);
  head = 0;
  /** Upper bounds, from the outlook. */
  mostHome = 0;
  canReveal = false;
  readonly #setup: Setup;
  readonly #survey: Survey;
  readonly #cards: CardFeatures;
  /** The bases with a card under them, by colour. */
  readonly #covers = new Int32Array(2);

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#survey = new Survey(setup);
    this.#cards = new CardFeatures(this.#survey, this.rows);
  }

  read(board: BlindBoard): void {
    const survey = this.#survey;
    survey.read(board);
    this.mostHome = survey.mostHome;
    const pass = board.unseenStock > 0 ? FIRST_PASS : board.passesLeft;
    this.head = this.#setup.limitedPasses ? pass : Math.min(survey.faceDown >> 2, 3);
    this.#cards.read(board);
    this.#readColumns(board);
    const reveals = this.#revealsWith(survey.outlook.basesLeft(BLACK), survey.outlook.basesLeft(RED));
    this.canReveal = reveals > 0 || board.unseenStock > 0;
    this.#readTotals(board, reveals);
    if (this.#setup.orderedPlaces === 0) return;
    this.#readTurningGames(board, reveals);
    this.#readTalon(board, pass);
  }

  /** The cards that are shown when only these bases are left, up to three. */
  #revealsWith(black: number, red: number): number {
    return Math.min(countBits(this.#covers[BLACK]! & ~black) + countBits(this.#covers[RED]! & ~red), 3);
  }

  #readColumns(board: BlindBoard): void {
    const { rows } = this;
    const { outlook, greedy, unseen } = this.#survey;
    const isTurned = this.#setup.orderedPlaces !== 0;
    this.#covers[BLACK] = this.#covers[RED] = 0;
    for (let column = 0; column < 7; column++) {
      const depth = (board.depths >> (3 * column)) & 7;
      const slot = SLOT.columns + column * 4;
      if (depth === 0 || column === board.awaits) {
        rows[slot] = ROW.open + depth;
        rows[slot + 1] = rows[slot + 2] = rows[slot + 3] = 0;
        continue;
      }
      const base = this.#setup.bases[column * DEPTHS + depth]!;
      const colour = base >> 5;
      const rank = base & 15;
      if (depth > 1) this.#covers[colour]! |= 1 << base;
      const leaves = (~outlook.basesLeft(colour) >> base) & 1;
      const ease = isTurned
        ? leaves + ((~greedy.basesLeft(colour) >> base) & 1) + ((~greedy.basesAtFirst[colour]! >> base) & 1)
        : leaves;
      const standing = (depth - 1) * 2 + leaves;
      const hosts = rank === KING ? 0 : this.#cards.plainClassOf(colour ^ 1, rank + 1);
      const below = ((1 << rank) - 1) << (base & 16);
      const unseenBelow = Math.min(countBits(unseen[colour]! & below), 3);
      const gap = Math.min(countBits(~outlook.home(colour) & below), 5);
      rows[slot] = ROW.base + ((depth - 1) * 4 + ease) * 13 + rank;
      rows[slot + 1] = ROW.baseHosts + standing * 21 + hosts;
      rows[slot + 2] = ROW.baseGap + (standing * 4 + unseenBelow) * 6 + gap;
      rows[slot + 3] = ROW.ladder + standing * 81 + this.#ladderFrom(board, base);
    }
  }

  /** The cards that must be laid before a base has a host: those on offer, those out of reach, and the unseen. */
  #ladderFrom(board: BlindBoard, base: number): number {
    const { outlook, vacancies, unseen } = this.#survey;
    if ((base & 15) === KING) return IS_A_KING * 27 + Math.min(board.emptyColumns, 2);
    let offered = 0;
    let distant = 0;
    let hidden = 0;
    let end = ON_A_HOST;
    let colour = (base >> 5) ^ 1;
    for (let kind = ACES << ((base & 15) + 1); (vacancies[colour]! & kind) === 0; kind <<= 1, colour ^= 1) {
      if (outlook.offered(colour) & kind) offered++;
      else if (board.sets[TALON + colour]! & kind) distant++;
      else if (unseen[colour]! & kind) hidden++;
      else end = NOWHERE;
      if (kind === KINGS && board.emptyColumns === 0) distant++;
      if (kind === KINGS || end === NOWHERE || distant + hidden > 3) break;
    }
    return end * 27 + Math.min(hidden, 2) * 9 + Math.min(distant, 2) * 3 + Math.min(offered, 2);
  }

  #readTotals(board: BlindBoard, reveals: number): void {
    const { rows } = this;
    const { outlook, unseen, needed, faceDown } = this.#survey;
    let welcome = 0;
    let awaited = 0;
    let useful = 0;
    let looseKings = 0;
    for (let colour = BLACK; colour <= RED; colour++) {
      welcome += countBits(unseen[colour]! & outlook.wanted(colour));
      awaited += countBits(unseen[colour]! & needed[colour]!);
      useful += countBits(unseen[colour]! & (outlook.wanted(colour) | needed[colour]!));
      looseKings += countBits(KINGS & ~board.guests(colour) & ~board.sets[HOME + colour]!);
    }
    const shows = board.awaits === NOTHING ? 0 : board.awaits === STOCK ? 1 : 2;
    const tries = reveals + Math.min(shows, 1);
    const band = faceDown >> 1;
    const left = countBits(board.talon) + board.unseenStock;
    const allUnseen = faceDown + board.unseenStock;
    const eighth = (allUnseen + 1) / 8;
    const welcomeShare = Math.floor(welcome / eighth);
    rows[SLOT.totals] = ROW.size + band * 13 + (left >> 1);
    rows[SLOT.totals + 1] = ROW.prospects + (shows * 8 + welcomeShare) * 4 + reveals;
    rows[SLOT.totals + 2] = ROW.kings + Math.min(board.emptyColumns, 3) * 5 + looseKings;
    rows[SLOT.totals + 3] = ROW.rules + (band * 3 + shows) * 2 + (this.#setup.takeBack ? 1 : 0);
    rows[SLOT.totals + 4] = ROW.useful + (Math.floor(useful / eighth) * 5 + tries) * 12 + band;
    rows[SLOT.totals + 5] = ROW.uses + (welcomeShare * 8 + Math.floor(awaited / eighth)) * 5 + tries;
    rows[SLOT.totals + 6] = ROW.useless + Math.min(allUnseen - useful, 15) * 22 + faceDown;
  }

  #readTurningGames(board: BlindBoard, mostReveals: number): void {
    const { rows } = this;
    const { outlook, greedy, thrifty, faceDown } = this.#survey;
    let reveals = this.#revealsWith(thrifty.basesLeft(BLACK), thrifty.basesLeft(RED));
    reveals = reveals * 4 + this.#revealsWith(greedy.basesLeft(BLACK), greedy.basesLeft(RED));
    reveals = reveals * 4 + this.#revealsWith(greedy.basesAtFirst[BLACK]!, greedy.basesAtFirst[RED]!);
    const takes = Math.min(countBits(greedy.taken), 9);
    const home = countBits(greedy.home(BLACK)) + countBits(greedy.home(RED));
    const choices =
      countBits(outlook.offered(BLACK) & outlook.wanted(BLACK)) +
      countBits(outlook.offered(RED) & outlook.wanted(RED));
    const ahead = board.unseenStock + countBits(board.talon >> board.cut);
    const pass = board.unseenStock > 0 ? 2 : board.passesLeft;
    rows[SLOT.turned] = ROW.reveals + (reveals * 4 + mostReveals) * 2 + (board.awaits === NOTHING ? 0 : 1);
    rows[SLOT.turned + 1] = ROW.takes + Math.min(countBits(thrifty.taken), 9) * 10 + takes;
    rows[SLOT.turned + 2] = ROW.talonLeft + countBits(board.talon ^ greedy.taken) * 12 + (faceDown >> 1);
    rows[SLOT.turned + 3] = ROW.greedyHome + (home >> 1) * 12 + (faceDown >> 1);
    rows[SLOT.turned + 4] = ROW.choices + takes * 10 + Math.min(choices, 9);
    rows[SLOT.turned + 5] = this.#setup.limitedPasses ? ROW.turning + pass * 25 + ahead : 0;
  }

  #readTalon(board: BlindBoard, pass: number): void {
    const { rows } = this;
    const { outlook, greedy, fitsNow, hosts, needed } = this.#survey;
    const { talonCards, limitedPasses, draw } = this.#setup;
    const buriedBy = board.awaits === STOCK ? draw : 0;
    const inWaste = countBits(board.talon & ((1 << board.cut) - 1));
    rows.fill(0, SLOT.talon, limitedPasses ? SLOT.count : SLOT.limitedTalon);
    let index = 0;
    for (let rest = board.talon; rest !== 0; rest &= rest - 1, index++) {
      const place = bitIndex(lowestBit(rest));
      const card = talonCards[place]!;
      const colour = card >> 5;
      const fits = (fitsNow[colour]! >> card) & 1;
      const isWanted = fits | ((outlook.wanted(colour) >> card) & 1);
      const isTaken = (greedy.taken >> place) & 1;
      const need = ((hosts[colour]! >> card) & 1) + ((needed[colour]! >> card) & 1);
      let where = index;
      if (limitedPasses) {
        // The way from the cut to a card counts for more than its place in the row, which tells only of the next pass.
        const depth = inWaste - 1 - index;
        where = depth >= 0 ? Math.min(depth + buriedBy, 11) : 12 + Math.min(~depth, 11);
        const phase = (depth >= 0 ? 3 + Math.min(depth, 2) : ~depth % draw) * 3 + (index % draw);
        const fate = isTaken + ((greedy.cameUp >> place) & 1);
        rows[SLOT.limitedTalon + place] =
          ROW.limitedTalon + (((pass * 18 + phase) * 3 + fate) * 3 + fits + isWanted) * 3 + need;
      }
      const use = isTaken === 1 ? 2 + fits : isWanted;
      rows[SLOT.talon + place] = ROW.talon + ((where * 7 + TALON_RANK_BAND[card & 15]!) * 4 + use) * 3 + need;
    }
  }
}
