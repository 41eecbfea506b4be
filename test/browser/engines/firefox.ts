import puppeteer from 'puppeteer-core';
import { onPath } from '../find-browser';

export async function firefox() {
  const executablePath = onPath('firefox-esr') ?? onPath('firefox');
  if (!executablePath) throw new Error('Firefox is not installed.');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: { 'intl.accept_languages': 'en-GB' },
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 360, height: 740 });
  return {
    open: (url) => page.goto(url),
    run: (script, ...parameters) => page.evaluate(script, ...parameters),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}
