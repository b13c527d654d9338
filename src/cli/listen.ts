import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { InputError } from './errors.ts';

/** Fixed, because the browser keeps saved games per origin. Seven columns, 52 cards. */
export const DEFAULT_PORT = 7052;
/** The neighbours come before any free port, so that a lasting clash gives the same origin each time. */
const DEFAULT_THEN_FALLBACKS = [DEFAULT_PORT, DEFAULT_PORT + 1, DEFAULT_PORT + 2, 0];

/** Listens on exactly the port that is asked for or, given none, on the default or else a free one. */
export async function listen(server: Server, host: string, port: number | undefined): Promise<AddressInfo> {
  for (const candidate of port === undefined ? DEFAULT_THEN_FALLBACKS : [port]) {
    try {
      await once(server.listen(candidate, host), 'listening');
      return server.address() as AddressInfo;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'EADDRINUSE') continue;
      if (code !== 'EACCES') throw new InputError(`Cannot listen on "${host}" (${message}).`);
      // Windows refuses its reserved ports this way, and the default may be one of them.
      if (port !== undefined)
        throw new InputError(`You may not use port ${port}. Choose another with --port.`);
    }
  }
  throw new InputError(
    `Port ${port ?? DEFAULT_PORT} is in use. Choose another, or --port 0 for any free one.`,
  );
}
