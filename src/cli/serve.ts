import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { quote } from '../engine/outcome';
import { type Options, wholeNumber } from './options';
import { UsageError } from './usage-error';

/** Beside the folder that this file is bundled into, wherever the package is installed. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 8052;
const SPARE_PORTS = 20;
const LAST_PORT = 65_535;
/** Room for the longest link that the game reads, and the headers after it. Node's own limit is 16 kB. */
const LONGEST_REQUEST = 256 * 1024;

export async function serve({ host = DEFAULT_HOST, port }: Options): Promise<void> {
  // Node would take an empty host to mean every network.
  if (host.trim() === '') throw new UsageError('--host needs a value.');
  const first = port === undefined ? DEFAULT_PORT : wholeNumber('port', port, 0, LAST_PORT);
  if (!existsSync(join(SITE, 'index.html'))) {
    throw new UsageError(`There is no built game in ${SITE}. Run \`npm run build\` first.`);
  }
  const server = createServer({ maxHeaderSize: LONGEST_REQUEST }, siteListener());
  await listen(server, host, first, port === undefined ? first + SPARE_PORTS : first);
  const address = server.address() as AddressInfo;
  console.log(announcement(address, address.port !== first && port === undefined));
}

function siteListener(): RequestListener {
  const sendFile = sirv(SITE, {
    // Looks on disk for each request, so that a new build is served without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Only assets/ has a content hash in each name. The rest, sw.js above all, must be checked for updates.
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    // The files are small, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    sendFile(request, response, () => {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    });
  };
}

async function listen(server: Server, host: string, port: number, lastPort: number): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && port < lastPort) return listen(server, host, port + 1, lastPort);
    if (code === 'EADDRINUSE')
      throw new UsageError(`Port ${port} is in use. Choose another, or --port 0 for any free one.`);
    if (code === 'EACCES') throw new UsageError(`Port ${port} needs more rights. Choose one above 1023.`);
    throw new UsageError(`Cannot listen on ${quote(host)}, which must be an address of this computer (${message}).`);
  }
}

function announcement({ address, port }: AddressInfo, hasMoved: boolean): string {
  const urlOf = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  const isEveryNetwork = address === '0.0.0.0' || address === '::';
  const isPrivate = address.startsWith('127.') || address === '::1';
  const lines = [`Yukon Solitaire is at ${urlOf(isEveryNetwork ? DEFAULT_HOST : address)}`];
  if (isEveryNetwork) lines.push(...networkAddresses().map((host) => `On a phone on the same network: ${urlOf(host)}`));
  if (!isPrivate) lines.push('Other devices can play over plain HTTP, but installing and offline play need HTTPS.');
  if (hasMoved) lines.push(`Port ${DEFAULT_PORT} is in use. Browsers keep the saved games of each port apart.`);
  return [...lines, 'Press Ctrl+C to stop.'].join('\n');
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
