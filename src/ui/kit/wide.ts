import { signal } from '@preact/signals';

const query = matchMedia('(min-width: 60rem)');

/** Whether the screen has room for side panels, so that a phone neither loads nor draws them. */
export const isWide = signal(query.matches);

query.addEventListener('change', ({ matches }) => {
  isWide.value = matches;
});
