import type { AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

const EVERY_NETWORK = new Set(['0.0.0.0', '::']);

export function isEveryNetwork({ address }: AddressInfo): boolean {
  return EVERY_NETWORK.has(address);
}

/** Where this computer finds the server. */
export function ownUrl(bound: AddressInfo): string {
  return urlOf(isEveryNetwork(bound) ? { ...bound, address: '127.0.0.1', family: 'IPv4' } : bound);
}

/** Where other devices find a server that listens on every network. `::` takes in IPv4 too, and those come first. */
export function networkUrls(bound: AddressInfo, interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  const families = bound.family === 'IPv6' ? ['IPv4', 'IPv6'] : ['IPv4'];
  // A browser cannot open a link-local IPv6 address, which needs the name of the interface.
  const usable = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, address }) => !internal && !/^fe[89ab]\w:/iu.test(address));
  const ordered = families.flatMap((wanted) => usable.filter(({ family }) => family === wanted));
  return [...new Set(ordered.map(({ address, family }) => urlOf({ address, family, port: bound.port })))];
}

function urlOf({ address, family, port }: AddressInfo): string {
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`;
}
