import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

/** Home and school networks first: the other ranges are more often a container's or a VPN's. */
const LIKELIEST_PREFIXES = ['192.168.', '10.', '172.', ''];
/** An interface gives itself such an address when it has found no network. */
const UNCONNECTED_PREFIX = '169.254.';
const WHITE_ON_BLACK = '\x1b[97;40m';
const PLAIN = '\x1b[0m';

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** This machine's addresses on its networks, the likeliest first. */
export function lanUrls(interfaces: Interfaces, port: number): string[] {
  const place = (address: string): number =>
    LIKELIEST_PREFIXES.findIndex((prefix) => address.startsWith(prefix));
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .filter((address) => !address.startsWith(UNCONNECTED_PREFIX))
    .sort((a, b) => place(a) - place(b))
    .map((address) => `http://${address}:${port}`);
}

/** The colours are fixed, because not every camera reads the negative that a light theme gives. */
function qrCode(url: string): string {
  const code = renderUnicodeCompact(url, { border: 2 });
  return process.stdout.isTTY ? code.replace(/.+/g, `${WHITE_ON_BLACK}$&${PLAIN}`) : code;
}

/** What to show a room: this machine's address on its network, in words and as a QR code. */
export function lanInvitation(interfaces: Interfaces, port: number): string {
  const [url, ...others] = lanUrls(interfaces, port);
  if (!url) return 'This machine is on no network. Join one, or start a hotspot, and start again.';
  const alternatives = others.map((other) => `If that is not their network, try ${other}`);
  return ['', qrCode(url), '', `Players on this network open ${url}`, ...alternatives].join('\n');
}
