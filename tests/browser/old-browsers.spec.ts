import { FIRST_GAME, GAME_IDS } from '../../src/games/books.ts';
import { deal, hint } from '../../src/index.ts';
import { winnableDealOf } from '../support/positions.ts';
import { isTooNew, pathsUnder } from '../support/compatibility/features.ts';
import { dealOf, positionAfter } from './support/games.ts';
import { test } from './support/static-host.ts';
import { expect } from './support/table.ts';

/** Runs in a page or a worker. A path is a global, or a member of one or of its prototype. */
function remove(paths: string[]) {
  const TypedArray = Object.getPrototypeOf(Int8Array);
  const iteratorPrototype = Iterator.prototype;
  const owners = new Map(
    Object.entries({ TypedArray, Iterator: { prototype: iteratorPrototype }, Window: globalThis }),
  );
  for (const [owner, member] of paths.map((path) => path.split('.'))) {
    const object = owners.get(owner) ?? globalThis[owner];
    if (member === undefined)
      for (const holder of [globalThis, globalThis.WorkerGlobalScope?.prototype]) delete holder?.[owner];
    else if (member.endsWith('_static')) delete object?.[member.replace('_static', '')];
    else for (const holder of [object, object?.prototype]) delete holder?.[member];
  }
}

/** Takes away every built-in and DOM API that some listed browser lacks. */
function ageingScript(): string {
  const paths = ['javascript.builtins', 'api']
    .flatMap(pathsUnder)
    .flatMap((path) => [...pathsUnder(path), path])
    .filter((path) => isTooNew(path))
    .map((path) => path.replace(/^(?:javascript\.builtins|api)\./u, ''));
  return `(${String(remove)})(${JSON.stringify(paths)});`;
}

const hintedMove = (position) => hint(position, { style: 'natural' }).moves[0];

/** Nothing in the site puts these back. */
const typesOfNewThings = () => [typeof structuredClone, typeof Object.groupBy, typeof [].values().map];
const GONE = ['undefined', 'undefined', 'undefined'];

test.describe('with nothing newer than the listed browsers have', () => {
  test.use({ isPlain: false, serviceWorkers: 'allow' });

  test('every game is played, with hints and verdicts, and offline @slow', async ({
    table,
    page,
    context,
    host,
  }) => {
    const ageing = ageingScript();
    await context.addInitScript(ageing);
    host.site = new Map(
      [...host.site].map(([name, body]) => [
        name,
        /worker.*\.js$/u.test(name) ? ageing + String(body) : body,
      ]),
    );
    const expectHintAndVerdict = async (position) => {
      await table.tool('Hint').click();
      await expect(page.locator('.hint')).toHaveAttribute('data-hint', hintedMove(position));
      await table.tool('Can it be won?').click();
      await expect(page.getByRole('alert')).toContainText('Yes, it can be won');
    };

    const game = dealOf(1);
    await table.open(game);
    await expect(page.locator('[data-card]').first()).toHaveCSS('background-image', /blob:/u);
    const move = hintedMove(game.first);
    await table.play([move]);
    await table.expectPosition(positionAfter(game.first, [move]));
    await expectHintAndVerdict(positionAfter(game.first, [move]));
    await table.button(/solution/u).click();
    await expect(page.locator('.hint-source')).toBeVisible();

    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    for (const scope of [page, page.workers()[0], context.serviceWorkers()[0]])
      expect(await scope.evaluate(typesOfNewThings)).toEqual(GONE);
    host.stop();
    for (const id of GAME_IDS.filter((each) => each !== FIRST_GAME)) {
      const number = winnableDealOf(id);
      await table.open(`?game=${id}&deal=${number}`);
      await expectHintAndVerdict(deal(number, { game: id }));
    }
  });
});

test.describe('where a canvas takes no SVG, as in Firefox 98', () => {
  test.use({ isPlain: false });

  test('the cards keep their drawings, and no blank bitmap is made', async ({ table, page }) => {
    await page.addInitScript(() => {
      CanvasRenderingContext2D.prototype.drawImage = () => void (window.wasAskedToDraw = true);
      HTMLCanvasElement.prototype.toBlob = () => void (window.madeBitmap = true);
    });
    await table.open(dealOf(1));
    await page.waitForFunction(() => window.wasAskedToDraw);
    expect(await page.evaluate(() => window.madeBitmap)).toBeUndefined();
  });
});

test('a hint fetches only the weights for its rules', async ({ table, page, context }) => {
  const fetched: string[] = [];
  context.on('request', (request) =>
    fetched.push(...(request.url().match(/draw-\d-passes-[a-z\d]+/u) ?? [])),
  );
  await table.open(dealOf(42, { draw: 3, passes: 3 }));
  await table.tool('Hint').click();
  await expect(page.locator('.hint')).toHaveAttribute('data-hint', /\w/u);
  expect(fetched).toEqual(['draw-3-passes-3']);
});

test.describe('the message for older browsers', () => {
  const WORDS = ['Denne nettleseren er for gammel', 'This browser is too old'];

  for (const runsModules of [true, false]) {
    test(`is all that shows in one ${runsModules ? 'with' : 'without'} modules`, async ({ table, page }) => {
      await page.addInitScript('delete window.HTMLDialogElement');
      if (!runsModules) await page.route('**/assets/*.js', (route) => route.abort());
      await page.goto('./', { waitUntil: 'networkidle' });
      for (const words of WORDS) await expect(page.getByText(words)).toBeInViewport();
      await expect(table.pile('stock')).toHaveCount(0);
      expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
    });
  }

  test('does not show in a listed one, however little of the page has arrived', async ({ page }) => {
    for (const missing of [/\.(?:js|css)$/u, /assets\//u]) {
      await page.route(missing, (route) => route.abort());
      await page.goto('./');
      for (const words of WORDS) await expect(page.getByText(words)).toBeAttached();
      for (const words of WORDS) await expect(page.getByText(words)).toBeHidden();
      await page.unrouteAll();
    }
  });
});
