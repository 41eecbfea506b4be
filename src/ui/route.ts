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

export const route = signal(currentRoute());

addEventListener('hashchange', () => {
  route.value = currentRoute();
});

export function go(href: string): void {
  location.hash = href;
}

/** Goes there without leaving a step for the back button. */
export function redirect(href: string): void {
  location.replace(href);
}
