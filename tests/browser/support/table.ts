import { test as base, expect, type Page } from '@playwright/test';
import type { Move } from '../../../src/engine/move.ts';
import type { Position } from '../../../src/engine/position.ts';
import { gameOf } from '../../../src/library/lookup.ts';
import { routeOf } from './aim.ts';
import { type Deal, movesIn, positionAfter } from './games.ts';
import { servePage } from './launch.ts';
import { dragInAnyGame, dragMove, isWhatATapPlays, mouse } from './pointers.ts';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const WITH_MOTION = { contextOptions: { reducedMotion: 'no-preference' } } as const;

/** The page as a player meets it. */
export class Table {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async open(game: Deal | string = '') {
    await this.page.goto(typeof game === 'string' ? `./${game}` : `./${game.query}`);
    await this.page.locator('.column, .stock').first().waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.page.locator('.column, .stock').first().waitFor();
  }

  pile = (id: string) => this.page.locator(`[data-pile="${id}"]`);
  card = (card: string) => this.page.locator(`[data-pile] [data-card="${card}"]`);
  figure = (name: string) => this.page.locator(`.scoreboard [data-figure="${name}"]`);
  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });
  tool = (name: string) => this.page.getByRole('navigation').getByRole('button', { name });

  get notices() {
    return this.page.locator('.notices');
  }

  /** Plays by mouse, dragging every card. */
  async play(line: string | readonly Move[]) {
    for (const move of movesIn(line)) await dragMove(this.page, mouse(this.page), move);
  }

  /** Plays a winning line until the game offers to finish it. Clicks without a pointer are far quicker than drags. */
  async winWith(first: Position, line: readonly Move[]) {
    const game = gameOf(first.rules);
    const clicks: string[] = [];
    let position = first;
    for (const move of line) {
      if (game.finish?.(position) !== undefined) break;
      if (isWhatATapPlays(position, move))
        clicks.push(move === 'd' ? '[data-pile=stock]' : routeOf(position, move).card);
      else {
        await this.page.evaluate(clickEach, clicks.splice(0));
        await dragInAnyGame(this.page, mouse(this.page), position, move);
      }
      position = positionAfter(position, [move]);
    }
    await this.page.evaluate(clickEach, clicks);
    if (!game.isWon(position)) await this.page.locator('.finish').click();
    await this.expectStatus('won');
  }

  /** Picks a line of the menu, in either language. */
  async choose(entry: string) {
    await this.page.getByRole('navigation').getByRole('button').last().click();
    await this.page.getByRole('dialog').getByRole('button', { name: entry }).click();
  }

  async newDeal() {
    await this.tool('New game').click();
    await this.button('New deal').click();
  }

  /** A game's card in New game. */
  gameCard = (name: string) =>
    this.page.getByRole('listitem').filter({ has: this.page.getByRole('heading', { name, exact: true }) });

  /** The rules, kinds of deal and deal numbers of the player's own game, or of the one that is named. */
  async openRules(game?: string) {
    await this.tool('New game').click();
    await this.button(game ? `${game}: Rules` : /Change$/u).click();
  }

  async flipSettings(...labels: string[]) {
    await this.choose('Settings');
    for (const name of labels) await this.page.getByRole('switch', { name }).click();
    await this.closeDialog();
  }

  async closeDialog() {
    await this.page.keyboard.press('Escape');
    await expect(this.page.locator('dialog')).toHaveCount(0);
  }

  async expectStatus(status: string) {
    await expect(this.page.locator('[data-status]')).toHaveAttribute('data-status', status);
  }

  async expectIn(pile: string, card: string) {
    await expect(this.pile(pile).locator(`[data-card="${card}"]`)).toBeAttached();
  }

  /** The page names exactly the cards that a player may see in this position, each in its pile and in order. */
  async expectPosition({ rules, columns, foundations, waste, stock }: Position) {
    const expected = {
      stock: [],
      waste: waste.slice(-rules.draw),
      ...Object.fromEntries(
        Object.entries(foundations).map(([suit, rank]) => [
          `foundation-${suit}`,
          rank === 0 ? [] : ['A23456789TJQK'[rank - 1] + suit],
        ]),
      ),
      ...Object.fromEntries(
        columns.map(({ faceDown, faceUp }, index) => [
          `column-${index + 1}`,
          [...(rules.openCards ? faceDown : []), ...faceUp],
        ]),
      ),
    };
    await expect.poll(() => this.page.evaluate(cardsByPile)).toEqual(expected);
    await expect(this.page.locator('.stock-count b')).toHaveText(String(stock.length));
  }

  /** What the games store holds. A read waits for every write that was begun before it. */
  storedGames(store = 'games') {
    return this.page.evaluate(async (name) => {
      // The page begins a write in the task after the move.
      await new Promise((resolve) => {
        addEventListener('message', resolve);
        postMessage('');
      });
      const resultOf = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await resultOf(indexedDB.open('sjuerkabal'));
      const games = await resultOf(database.transaction(name).objectStore(name).getAll());
      database.close();
      return games;
    }, store);
  }

  /** Stops the page's time before it opens, so that only `page.clock` moves it. */
  async freezeTime() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(new Date('2030-01-01'));
  }

  /** A headless browser never hides a tab by itself. */
  setHidden(hidden: boolean) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }
}

async function clickEach(selectors: string[]) {
  for (const selector of selectors) {
    document.querySelector<HTMLElement>(selector).click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/**
 * Without a GPU, the felt's grain, the cards' bitmaps and warming up the hints cost more than most tests do. The
 * page skips the last two for an untrusted canvas and a data saver. Tests of the looks and of whole games keep all.
 */
function leaveOutFinery() {
  CanvasRenderingContext2D.prototype.getImageData = () => new ImageData(1, 1);
  Object.defineProperty(navigator, 'connection', { value: { saveData: true } });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('body:has(#app) { background: var(--felt) !important }');
  document.adoptedStyleSheets = [sheet];
}

function cardsByPile() {
  return Object.fromEntries(
    Array.from(document.querySelectorAll<HTMLElement>('[data-pile]'), (pile) => [
      pile.dataset.pile,
      Array.from(pile.querySelectorAll<HTMLElement>('[data-card]'), ({ dataset }) => dataset.card),
    ]),
  );
}

export const test = base.extend<
  { table: Table; isPlain: boolean; violations: string[] },
  { servedAt: string }
>({
  servedAt: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { url, stop } = await servePage();
      await use(url);
      stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ servedAt }, use) => use(servedAt),
  /** What the content security policy has refused, in any page of the test. */
  violations: [
    async ({ context }, use) => {
      const violations: string[] = [];
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
          console.error(`Refused by ${effectiveDirective}: ${blockedURI}`),
        ),
      );
      context.on('console', (message) =>
        violations.push(...(message.text().match(/(?<=^Refused by ).*/u) ?? [])),
      );
      await use(violations);
      expect(violations).toEqual([]);
    },
    { auto: true },
  ],
  isPlain: [true, { option: true }],
  table: async ({ page, context, isPlain }, use) => {
    if (isPlain) await context.addInitScript(leaveOutFinery);
    const uncaught: Error[] = [];
    context.on('weberror', (error) => uncaught.push(error.error()));
    await use(new Table(page));
    expect(uncaught).toEqual([]);
  },
});
