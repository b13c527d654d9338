import type { Locator, Page } from '@playwright/test';
import { DRAW, type Move, movedCard } from '../../../src/engine/move.ts';
import type { Position } from '../../../src/engine/position.ts';
import { gameOf } from '../../../src/library/lookup.ts';
import { distance, type Point } from '../../../src/web/table/geometry.ts';
import { cardPoint, pilePoint, pointOn, routeOf, targetPile } from './aim.ts';

/** Input that enters the browser as a device's does, not events made up inside the page. */
export interface Pointer {
  press(point: Point): Promise<unknown>;
  move(point: Point): Promise<unknown>;
  release(): Promise<unknown>;
}

export function mouse(page: Page): Pointer {
  return {
    press: ({ x, y }) => Promise.all([page.mouse.move(x, y), page.mouse.down()]),
    move: ({ x, y }) => page.mouse.move(x, y),
    release: () => page.mouse.up(),
  };
}

export async function finger(page: Page): Promise<Pointer & { cancel(): Promise<unknown> }> {
  const client = await page.context().newCDPSession(page);
  return {
    press: (point) => client.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }),
    move: (point) => client.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] }),
    release: () => client.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    cancel: () => client.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] }),
  };
}

export async function pen(page: Page): Promise<Pointer> {
  const client = await page.context().newCDPSession(page);
  let tip = { x: 0, y: 0 };
  const send = (type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', point: Point): Promise<unknown> => {
    tip = point;
    const buttons = type === 'mouseReleased' ? 0 : 1;
    const state = { pointerType: 'pen', button: 'left', buttons, clickCount: 1, force: buttons / 2 } as const;
    return client.send('Input.dispatchMouseEvent', { type, ...point, ...state });
  };
  return {
    press: (point) => send('mousePressed', point),
    move: (point) => send('mouseMoved', point),
    release: () => send('mouseReleased', tip),
  };
}

export async function stroke(pointer: Pointer, start: Point, ...path: Point[]): Promise<void> {
  await pointer.press(start);
  for (const point of path) await pointer.move(point);
  await pointer.release();
}

export async function dragMove(page: Page, pointer: Pointer, move: Move, steps = 1): Promise<void> {
  if (move === DRAW) return stroke(pointer, await pilePoint(page, 'stock'));
  const [from, to] = await Promise.all([cardPoint(page, movedCard(move)), pilePoint(page, targetPile(move))]);
  const path = Array.from({ length: steps }, (_, step) => ({
    x: from.x + ((to.x - from.x) * (step + 1)) / steps,
    y: from.y + ((to.y - from.y) * (step + 1)) / steps,
  }));
  return stroke(pointer, from, ...path);
}

export function isWhatATapPlays(position: Position, move: Move): boolean {
  if (move === DRAW) return true;
  const game = gameOf(position.rules);
  const tapped = game.tap(position, game.locate(position, move).key);
  return tapped.ok && tapped.value === move;
}

/** Longer than the page's reckoning of a double tap. */
const PAUSE_MS = 500;
const DOUBLE_TAP_PX = 30;
let lastTap: Point | undefined;

/** It pauses before tapping the same spot again, as a person would to look at the next card. */
export async function tapMove(page: Page, pointer: Pointer, move: Move): Promise<void> {
  const point = await (move === DRAW ? pilePoint(page, 'stock') : cardPoint(page, movedCard(move)));
  if (move !== DRAW && lastTap && distance(lastTap, point) < DOUBLE_TAP_PX)
    await page.waitForTimeout(PAUSE_MS);
  await stroke(pointer, (lastTap = point));
}

export async function dragInAnyGame(
  page: Page,
  pointer: Pointer,
  position: Position,
  move: Move,
): Promise<void> {
  if (move === DRAW) {
    // Two quick taps on the stock count as one, but where passes are unlimited.
    const stock = gameOf(position.rules)
      .piles(position)
      .find((pile) => pile.kind === 'stock');
    if (stock?.passesLeft !== Infinity) await page.waitForTimeout(PAUSE_MS);
    return dragMove(page, pointer, move);
  }
  const { card, to } = routeOf(position, move);
  const [from, target] = await Promise.all([pointOn(page, card), pilePoint(page, to)]);
  return stroke(pointer, from, target);
}

/** Taps `times` on one spot, with the times of a real double tap however slow the machine. Then it pauses. */
export async function tapQuickly(page: Page, target: Locator | Point, times = 2): Promise<void> {
  const box = 'x' in target ? undefined : await target.boundingBox();
  const { x, y } = box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : (target as Point);
  const client = await page.context().newCDPSession(page);
  await page.waitForTimeout(PAUSE_MS);
  const begun = Date.now() / 1000;
  for (let tap = 0; tap < times; tap++) {
    const timestamp = begun + tap * 0.2;
    const touchPoints = [{ x: x + tap * 3, y: y - tap * 2 }];
    await client.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await page.waitForTimeout(60);
    await client.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.06,
    });
    await page.waitForTimeout(140);
  }
  await page.waitForTimeout(PAUSE_MS);
}
