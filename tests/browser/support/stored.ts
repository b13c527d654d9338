import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Table } from './table.ts';

export const fixture = (name: string) => JSON.parse(readFileSync(`tests/data/${name}.json`, 'utf8'));

/** In the backup dialog. Gives the line that reports how it went. */
export async function bringIn(table: Table, content: unknown) {
  const buffer = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
  await table.page
    .getByLabel('Bring in a file')
    .setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer });
  return table.page.getByRole('dialog').getByRole('status');
}

/** Leaves the game, which would save over what a test puts in storage. */
export async function leaveGame(page: Page) {
  await page.goto('icon.svg');
}

/** Makes the browser's storage what a fixture says, in the schema of its version. */
export async function plantStorage(page: Page, stored) {
  await leaveGame(page);
  await page.evaluate(({ version, stores, localStorage: items }) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
    const opening = indexedDB.open('sjuerkabal', version);
    opening.addEventListener('upgradeneeded', () => {
      for (const [name, rows] of Object.entries(stores)) {
        const isList = Array.isArray(rows);
        const store = opening.result.createObjectStore(name, isList ? { keyPath: 'id' } : {});
        if (name === 'games')
          for (const key of ['link', 'savedAt', 'unfinishedAt']) store.createIndex(key, key);
        for (const [key, row] of Object.entries(rows))
          store.put(row, isList ? undefined : name === 'summaries' ? Number(key) : key);
      }
    });
    return new Promise((resolve) =>
      opening.addEventListener('success', () => resolve(opening.result.close())),
    );
  }, stored);
}

export function putRow(page: Page, store: string, row: unknown, key?: number | string) {
  return page.evaluate(
    ([name, value, at]) =>
      new Promise((resolve) => {
        indexedDB.open('sjuerkabal').addEventListener('success', ({ target }) => {
          const transaction = target.result.transaction(name, 'readwrite');
          transaction.objectStore(name).put(value, at);
          transaction.addEventListener('complete', () => resolve(target.result.close()));
        });
      }),
    [store, row, key],
  );
}
