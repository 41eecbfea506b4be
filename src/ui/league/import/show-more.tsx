import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { importText } from '../../../i18n/import';

const FIRST_SHOWN = 20;

interface ShowMoreProps<Item> {
  readonly items: readonly Item[];
  readonly children: (shown: readonly Item[]) => VNode;
}

/** The start of a list that may have thousands of items, and a button for more. */
export function ShowMore<Item>({ items, children }: ShowMoreProps<Item>): VNode {
  const count = useSignal(FIRST_SHOWN);
  return (
    <>
      {children(items.slice(0, count.value))}
      {items.length > count.value && (
        <button
          type="button"
          class="link-button"
          onClick={() => {
            count.value *= 4;
          }}
        >
          {importText().andMore(items.length - count.value)}
        </button>
      )}
    </>
  );
}
