import { computed, signal } from '@preact/signals';
import { parseRoute } from './routes';

const hash = signal('');

export const route = computed(() => parseRoute(hash.value));

function follow(): void {
  hash.value = location.hash;
}

export function startRouter(): void {
  follow();
  addEventListener('hashchange', follow);
}

/** The new screen is drawn at once, without waiting for the browser's event. */
export function go(href: string): void {
  location.hash = href;
  follow();
}

/** Goes there without leaving a step for the back button. */
export function redirect(href: string): void {
  location.replace(href);
  follow();
}
