// What the journeys of sharing, publishing and the outlook have in common.

import jsQR from 'jsqr';
import { afterRound, generatedSeason } from '../generated-season';
import { makeLink } from '../one-league';
import { expect } from './journey';
import { button, sheet } from './league';

/** One season as it stood after a round, last changed on that day of November 2026. */
export function seasonAfter(round, clubs = 10) {
  return {
    ...afterRound(generatedSeason(clubs, 3), round),
    changedAt: Date.UTC(2026, 10, round, 18),
    zones: { promoted: 2, relegated: 2 },
    ourClub: 2,
  };
}

export const linkTo = (site, league) => `${site.url}#/view/${makeLink(league)}`;
export const linkBox = (page) => page.getByRole('textbox', { name: 'Link', exact: true });
export const notice = (page) => page.locator('.read-only');
export const shareBy = (page, way) => sheet(page).getByText(way, { exact: true }).click();

export async function openShareSheet(page) {
  await button(page, 'Share').click();
  await expect(linkBox(page)).toBeVisible();
}

/** Everything in the app's database. */
export function stored(page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const [{ name }] = await indexedDB.databases();
    const database = await settled(indexedDB.open(name));
    const [store] = database.objectStoreNames;
    return settled(database.transaction(store).objectStore(store).getAll());
  });
}

export const kept = async (page) => (await stored(page)).filter(({ data }) => data.role);

/** Reads a QR code from a screenshot of it, as a camera would. */
export async function scan(code) {
  const png = await code.screenshot();
  const { grey, width, height } = await code.page().evaluate(async (base64) => {
    const picture = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
    );
    const { width, height } = picture;
    const brush = new OffscreenCanvas(width, height).getContext('2d');
    brush.drawImage(picture, 0, 0);
    const { data } = brush.getImageData(0, 0, width, height);
    let grey = '';
    for (let green = 1; green < data.length; green += 4) grey += String.fromCharCode(data[green]);
    return { grey: btoa(grey), width, height };
  }, png.toString('base64'));
  const pixels = Uint32Array.from(Buffer.from(grey, 'base64'), (value) => value * 0x01010101);
  return jsQR(new Uint8ClampedArray(pixels.buffer), width, height)?.data;
}

/** Stands in for a phone's share sheet, which like the real one opens only just after a tap. */
export function recordSharing(page, { takesFiles = true } = {}) {
  return page.addInitScript((takesFiles) => {
    window.shared = [];
    navigator.canShare = ({ files }) => takesFiles || !files;
    navigator.share = async ({ text, files: [file] = [] }) => {
      if (!navigator.userActivation.isActive) throw new DOMException('No tap', 'NotAllowedError');
      const size = file && (await createImageBitmap(file));
      const picture = file && `${file.name} ${file.type} ${size.width}x${size.height}`;
      window.shared.push(picture ? { text, picture } : { text });
    };
  }, takesFiles);
}

export const shared = (page) => page.evaluate(() => window.shared);
