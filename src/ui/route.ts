import { signal } from '@preact/signals';

export interface Route {
  /** The segments after `#/`, such as ['league', 'rounds']. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

function currentRoute(): Route {
  const [path = '', query] = location.hash.slice(1).split('?');
  return { path: path.split('/').filter(Boolean), query: new URLSearchParams(query) };
}

let followed = location.hash;

export const route = signal(currentRoute());

function follow(): void {
  if (location.hash === followed) return;
  followed = location.hash;
  route.value = currentRoute();
}

addEventListener('hashchange', follow);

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
