import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';

export const DIST = process.env.SALAO_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url));

const SUB_PATH = '/clube/salao/';
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
};

const zipped = new Map();

/**
 * A plain static server on a free loopback port, under a sub-path, with gzip.
 * A second copy of the site is in its folder `copy/`.
 * `files` adds or replaces files by name; `served` lists each response with its size.
 */
export async function serveSite(folder = DIST) {
  const files = new Map();
  const served = [];
  const fromDisk = (name) => {
    const path = join(folder, name.replace(/^copy\//, '').replace(/^$/, 'index.html'));
    if (!zipped.has(path) && existsSync(path)) zipped.set(path, gzipSync(readFileSync(path)));
    return zipped.get(path);
  };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const name = pathname.slice(SUB_PATH.length) || 'index.html';
    const body =
      pathname.startsWith(SUB_PATH) && (files.has(name) ? gzipSync(files.get(name)) : fromDisk(name));
    if (!body) return response.writeHead(404).end();
    served.push({ name, bytes: body.length, text: () => gunzipSync(body).toString() });
    response.writeHead(200, {
      'Content-Type': TYPES[extname(name) || '.html'] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Cache-Control': name.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    files,
    served,
    stop: () =>
      new Promise((stopped) => {
        server.close(stopped);
        server.closeAllConnections();
      }),
  };
}
