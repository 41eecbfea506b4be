import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export function fixturePath(path) {
  return fileURLToPath(new URL(`./fixtures/${path}`, import.meta.url));
}

/** Its bytes, or its text if an encoding is given. */
export function fixture(path, encoding) {
  return readFileSync(fixturePath(path), encoding);
}
