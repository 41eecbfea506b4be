import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent, VNode } from 'preact';
import { loadTexts } from '../../i18n/catalogue';
import { shellText } from '../../i18n/shell';

/** Imports code together with the texts that it uses. */
export async function withTexts<Module>(importing: Promise<Module>): Promise<Module> {
  const module = await importing;
  await loadTexts();
  return module;
}

/** Stands where code or data is still on its way. */
export function Loading(): VNode {
  return <p class="loading">{shellText().working}</p>;
}

export type LazyComponent<Props> = FunctionComponent<Props> & { preload(): Promise<void> };

/** A component whose code is fetched when it is first shown, or preloaded. If that fails, so does its screen, unless it has a `substitute`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  substitute?: ComponentType<Props>,
): LazyComponent<Props> {
  const loaded = signal<ComponentType<Props> | Error | null>(null);
  let loading: Promise<void> | undefined;
  const preload = (): Promise<void> => {
    loading ??= withTexts(load())
      .catch((cause: unknown) => substitute ?? new Error('A part of the app did not load.', { cause }))
      .then((outcome) => {
        loaded.value = outcome;
      });
    return loading;
  };
  const Lazy: FunctionComponent<Props> = (props) => {
    preload();
    const Loaded = loaded.value;
    if (Loaded instanceof Error) throw Loaded;
    return Loaded ? <Loaded {...props} /> : <Loading />;
  };
  return Object.assign(Lazy, { preload });
}

/** Fetches the code of an element that is lazy, so that it can be drawn with no wait on show. */
export async function preload({ type }: VNode): Promise<void> {
  await Object(type).preload?.();
}
