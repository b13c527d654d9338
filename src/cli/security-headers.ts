/** The build also writes this into every page, so that it holds on a host that sends no headers. */
export const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // The page draws its own cards.
  "img-src 'self' blob:",
  "worker-src 'self'",
  // Safari 15.4 asks this one about workers. It would allow frames too, but for the next.
  "child-src 'self'",
  "frame-src 'none'",
  "manifest-src 'self'",
  // The service worker fetches the files that it keeps.
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export const SECURITY_HEADERS = new Map([
  // Only as a header does a policy reach workers, or forbid framing.
  ['Content-Security-Policy', `${PAGE_POLICY}; frame-ancestors 'none'`],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['Referrer-Policy', 'no-referrer'],
  ['X-Content-Type-Options', 'nosniff'],
]);
