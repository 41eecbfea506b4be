import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';
import { loadTexts } from '../../i18n/catalogue';

/** Imports code together with the texts that it uses. */
export async function withTexts<Module>(importing: Promise<Module>): Promise<Module> {
  const module = await importing;
  await loadTexts();
  return module;
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | Error | null>(null);
  let started = false;
  return (props) => {
    if (!started) {
      started = true;
      withTexts(load())
        .catch((cause: unknown) => new Error('A part of the app did not load.', { cause }))
        .then((outcome) => {
          loaded.value = outcome;
        });
    }
    const Loaded = loaded.value;
    if (Loaded instanceof Error) throw Loaded;
    return Loaded && <Loaded {...props} />;
  };
}
