import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const SITE_DIR = process.env.SITE_DIR ?? fileURLToPath(new URL('../../../dist', import.meta.url));

/** Serves the production build on a port of its own, so that a test can stop it. */
export async function serveSite({ dir = SITE_DIR, base = '/' } = {}) {
  let files = sirv(dir, { dev: true });
  let failing: RegExp | undefined;
  // A link of 5,000 moves is longer than Node allows by default.
  const server = createServer({ maxHeaderSize: 2 ** 17 }, (request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    if (failing?.test(request.url)) return response.writeHead(503).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    /** Serves another build at the same address. */
    deploy(nextDir) {
      files = sirv(nextDir, { dev: true });
    },
    /** Answers 503 for the addresses that match, until it is called with none. */
    fail(pattern?: RegExp) {
      failing = pattern;
    },
    async stop() {
      if (!server.listening) return;
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
