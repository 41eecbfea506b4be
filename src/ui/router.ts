import { computed, signal } from '@preact/signals';
import { parseRoute } from './routes';

const hash = signal('');

export const route = computed(() => parseRoute(hash.value));

/** Whether the browser changed the address, as on Back, and so may be about to restore a place on the page. */
export const mayBeBack = signal(false);

function follow(event?: Event): void {
  mayBeBack.value = !!event;
  hash.value = location.hash;
}

/** The address in the app that a click leads to, if it is on a link. */
export function clickedHref({ target }: MouseEvent): string | undefined {
  return target instanceof Element ? target.closest<HTMLAnchorElement>('a[href^="#"]')?.hash : undefined;
}

export function startRouter(): void {
  follow();
  // Unlike `hashchange`, it comes before Back restores the place on the page, so the screen is there to be scrolled.
  addEventListener('popstate', follow);
}

/** The new screen is drawn at once, without waiting for the browser's event. It takes the place of a sheet's entry. */
export function go(href: string): void {
  // Unlike `location.assign`, it does not search the page for an anchor.
  if (href !== location.hash && !history.state) history.pushState(null, '', href);
  redirect(href);
}

/** Goes there without leaving a step for the back button. */
export function redirect(href: string): void {
  if (href !== location.hash) location.replace(href);
  follow();
}
