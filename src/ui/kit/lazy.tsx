import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent, VNode } from 'preact';
import { loadTexts } from '../../i18n/catalogue';
import { shellText } from '../../i18n/shell';
import { downloadNotice, isFailedDownload, NotLoaded } from './not-loaded';

/** Code from the offline cache comes sooner, and a notice that only flashed would be noise. */
const PATIENCE_MS = 100;

/** Stands where code or data is still on its way. */
export function Loading(): VNode {
  return <p class="loading">{shellText().working}</p>;
}

/** Imports code with its texts, and no notice: for what no tap is waiting for. */
export async function loadQuietly<Module>(importing: Promise<Module>): Promise<Module> {
  const module = await importing;
  await loadTexts();
  return module;
}

/** For what a tap is waiting for. */
export function sayIfLate<Value>(coming: Promise<Value>): Promise<Value> {
  const late = setTimeout(() => {
    downloadNotice.value = <Loading />;
  }, PATIENCE_MS);
  return coming.finally(() => {
    clearTimeout(late);
    downloadNotice.value = null;
  });
}

/** Imports code with its texts, and says so if they are late. */
export function loadForTap<Module>(importing: Promise<Module>): Promise<Module> {
  return sayIfLate(loadQuietly(importing));
}

export type LazyComponent<Props> = FunctionComponent<Props> & { preload(): Promise<void> };

/** A component whose code is fetched when it is first shown, or preloaded. If it does not come, `substitute` takes its place. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  substitute: ComponentType<Props> = NotLoaded,
): LazyComponent<Props> {
  const loaded = signal<ComponentType<Props>>(Loading);
  let loading: Promise<void> | undefined;
  const preload = (): Promise<void> => {
    loading ??= loadQuietly(load())
      .catch((error: unknown) => {
        if (!isFailedDownload(error))
          return (): never => {
            throw error;
          };
        // Some browsers do try again, the next time that it is drawn.
        loading = undefined;
        return substitute;
      })
      .then((outcome) => {
        loaded.value = outcome;
      });
    return loading;
  };
  const Lazy: FunctionComponent<Props> = (props) => {
    preload();
    const Loaded = loaded.value;
    return <Loaded {...props} />;
  };
  return Object.assign(Lazy, { preload });
}

/** Fetches the code of an element that is lazy, so that it can be drawn with no wait on show. */
export async function preload({ type }: VNode): Promise<void> {
  await Object(type).preload?.();
}
