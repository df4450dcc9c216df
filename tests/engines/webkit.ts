import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findOnPath } from '../../.scripts/find-chromium.mjs';

const HOW_TO_INSTALL = 'On Debian or Ubuntu: sudo apt-get install webkit2gtk-driver xvfb xauth';

function findMiniBrowser() {
  const parents = ['/usr/lib', '/usr/libexec'].filter(existsSync);
  const folders = parents.flatMap((parent) => [parent, ...readdirSync(parent).map((name) => `${parent}/${name}`)]);
  const releases = ['webkit2gtk-4.1', 'webkit2gtk-4.0', 'webkitgtk-6.0'];
  return releases.flatMap((name) => folders.map((folder) => `${folder}/${name}/MiniBrowser`)).find(existsSync);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK on a virtual screen, driven over the WebDriver protocol. */
export async function launchWebKit() {
  const programs = {
    WebKitWebDriver: findOnPath(['WebKitWebDriver']),
    MiniBrowser: findMiniBrowser(),
    'xvfb-run': findOnPath(['xvfb-run']),
  };
  const missing = Object.keys(programs).filter((name) => !programs[name]);
  if (missing.length > 0) throw new Error(`WebKit needs ${missing.join(' and ')}. ${HOW_TO_INSTALL}`);

  const port = await freePort();
  // In a process group of its own, so that the screen, the driver and the browser can be ended together.
  const driver = spawn(
    programs['xvfb-run'],
    ['-a', '-s', '-screen 0 1280x1024x24', programs.WebKitWebDriver, `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  const stop = () => process.kill(-driver.pid);

  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  };

  try {
    await expect(() => call('GET', '/status')).toPass({ timeout: 30_000 });
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary: programs.MiniBrowser, args: ['--automation'] } };
    const { sessionId, capabilities } = await call('POST', '/session', { capabilities: { alwaysMatch } });
    const session = (method, path, body) => call(method, `/session/${sessionId}${path}`, body);
    return { version: `WebKitGTK ${capabilities.browserVersion}`, ...commandsOf(session, stop) };
  } catch (error) {
    stop();
    throw error;
  }
}

function commandsOf(session, stop) {
  const act = (type, actions) => session('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  return {
    open: (url) => session('POST', '/url', { url }),
    reload: () => session('POST', '/refresh', {}),
    evaluate: (action, argument) =>
      session('POST', '/execute/sync', { script: `return (${action})(arguments[0])`, args: [argument ?? null] }),
    stroke: ([first, ...rest]) =>
      act('pointer', [
        moveTo(first),
        { type: 'pointerDown', button: 0 },
        ...rest.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    screenshot: () => session('GET', '/screenshot'),
    close: () => session('DELETE', '').finally(stop),
  };
}
