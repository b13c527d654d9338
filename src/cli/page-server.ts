import { createServer, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import sirv from 'sirv';
import { SECURITY_HEADERS } from './security-headers.ts';

/** A name that starts with a dot, however it is spelt. That covers `..` too. */
const DOT_NAME = /(?:^|[/\\]|%2f|%5c)(?:\.|%2e)/iu;

/** A server, not yet listening, that hands out the files of the built page and nothing else. */
export function createPageServer(folder: string): Server {
  const sendFile = sirv(folder, {
    // Looks on disk for each request. A list made at start-up would crash the server after a rebuild.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      const namedByHash = path.startsWith('/assets/');
      response.setHeader('Cache-Control', namedByHash ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  return createServer((request, response) => {
    response.setHeaders(SECURITY_HEADERS);
    // The page needs no ranges, and sirv throws on a backward one.
    delete request.headers.range;
    const [path = ''] = (request.url ?? '').split('?');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      refuse(response.setHeader('Allow', 'GET, HEAD'), 405);
    } else if (DOT_NAME.test(path)) refuse(response, 404);
    else sendFile(request, response, () => refuse(response, 404));
  });
}

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(STATUS_CODES[status]);
}
