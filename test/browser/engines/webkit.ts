import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { onPath } from '../find-browser';

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** WebKitGTK on a virtual display, driven by plain WebDriver. */
export async function webkit() {
  if (!onPath('WebKitWebDriver') || !onPath('xvfb-run'))
    throw new Error('WebKitWebDriver and xvfb-run are needed.');
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'salao-webkit-'));
  const driver = spawn(
    'xvfb-run',
    ['-a', 'dbus-run-session', 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'],
    {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, HOME: home, LANG: 'C.UTF-8' },
    },
  );
  const stop = () => {
    process.kill(-driver.pid);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  async function send(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  let session = null;
  for (let attempt = 1; !session; attempt++) {
    await pause(500);
    session = await send('/session', { capabilities: {} }).catch((error) => {
      if (attempt < 60) return null;
      stop();
      throw error;
    });
  }
  const command = (path, body, method) => send(`/session/${session.sessionId}${path}`, body, method);
  return {
    open: (url) => command('/url', { url }),
    run: (script, ...args) => command('/execute/sync', { script: `return (${script})(...arguments)`, args }),
    async type(text) {
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      await command('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    close: () => command('', undefined, 'DELETE').finally(stop),
  };
}
