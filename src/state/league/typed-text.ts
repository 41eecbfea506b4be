import { type Signal, signal } from '@preact/signals';
import { DRAFT_KEY_PREFIX } from '../../formats/draft-documents';
import type { App } from '../app';

/** The text of a box, which outlives closing its sheet and reloading the page. */
export function keptText({ scratch }: App, name: string): Signal<string> {
  const key = DRAFT_KEY_PREFIX + name;
  const text = signal(String(scratch.read(key) ?? ''));
  text.subscribe((typed) => scratch.write(key, typed));
  return text;
}
