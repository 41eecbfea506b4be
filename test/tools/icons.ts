// Draws the PNG icons from public/icons/icon.svg: npm run icons
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/find-browser';

const svg = readFileSync('public/icons/icon.svg', 'utf8');
// Android crops a maskable icon to a circle of 80%, and iOS rounds the corners itself.
const ICONS = [
  { name: 'icon-192', size: 192 },
  { name: 'icon-512', size: 512 },
  { name: 'maskable-512', size: 512, margin: 12 },
  { name: 'apple-touch-icon', size: 180, margin: 4 },
];

const browser = await chromium.launch(launchOptions());
for (const { name, size, margin = 0 } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="margin:${margin}vw;line-height:0;background:${margin ? '#17479e' : 'none'}">${svg}`,
  );
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
