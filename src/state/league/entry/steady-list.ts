import { computed, type ReadonlySignal } from '@preact/signals';

/** A computed list in which an unchanged item stays the same object, as does an unchanged list, so neither is drawn again. */
export function steadyList<Item>(
  compute: () => readonly Item[],
  isSame: (item: Item, before: Item) => boolean = Object.is,
): ReadonlySignal<readonly Item[]> {
  let last: readonly Item[] = [];
  return computed(() => {
    const items = compute().map((item, at) => (last[at] && isSame(item, last[at]) ? last[at] : item));
    if (items.length !== last.length || items.some((item, at) => item !== last[at])) last = items;
    return last;
  });
}
