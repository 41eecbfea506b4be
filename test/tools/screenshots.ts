// Takes the manual's pictures from the built site: npm run screenshots
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/find-browser';
import { serveSite } from '../browser/site';

const PLAYERS = { Inês: 4820, 'Tó Zé': 3150, 'Avó Lurdes': 2990, Rui: 1240, Matilde: 380 };

const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions())]);
const context = await browser.newContext({
  locale: 'pt-PT',
  viewport: { width: 360, height: 740 },
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
});
await context.clock.setFixedTime(new Date(2026, 11, 13, 18));
const page = await context.newPage();
const press = (name) => page.getByRole('button', { name }).last().click();

const phones = [];
async function snap() {
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(300);
  phones.push((await page.screenshot()).toString('base64'));
}

await page.goto(site.url);
await press('Experimentar um exemplo');
await page.getByRole('table').waitFor();
await snap();
await page.getByRole('link', { name: 'Registar jornada' }).click();
await page.getByRole('textbox').first().click();
await page.keyboard.type('2100');
await snap();

await page.goto(`${site.url}#/hangman?game=7`);
await page.getByTestId('word').waitFor();
await page.keyboard.type('aeosu', { delay: 100 });
await snap();

await page.emulateMedia({ colorScheme: 'dark' });
await page.goto(`${site.url}#/scores`);
for (const [name, points] of Object.entries(PLAYERS)) {
  await press('Novo jogador');
  await page.getByRole('dialog').getByLabel('Nome').fill(name);
  await page.getByRole('dialog').getByLabel('Pontos').fill(String(points));
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}
await page.reload();
await page.getByText('Matilde').first().waitFor();
await snap();

await page.emulateMedia({ colorScheme: 'light' });
await page.setViewportSize({ width: 1280, height: 800 });
await page.goto(site.url);
await page.getByRole('heading', { name: 'Jornada 10' }).waitFor();
await page.screenshot({ path: 'docs/images/wide.png' });

const sheet = await context.newPage();
await sheet.setViewportSize({ width: 1560, height: 788 });
const pictures = phones.map((png) => `<img style="border-radius:20px" src="data:image/png;base64,${png}">`);
await sheet.setContent(
  `<body style="margin:24px;display:flex;gap:24px;background:#d9d4c7">${pictures.join('')}`,
);
await sheet.screenshot({ path: 'docs/images/phones.png' });
await Promise.all([browser.close(), site.stop()]);
