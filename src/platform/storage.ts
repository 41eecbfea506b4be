import { createStore, del, get, promisifyRequest, type UseStore, update } from 'idb-keyval';
import type { Storage } from '../state/environment';

export function indexedDbStorage(database = 'salao'): Storage {
  let store: UseStore | undefined;

  // iOS drops the connection of a page left in the background; only a new one works again.
  async function withStore<Value>(use: (store: UseStore) => Promise<Value>): Promise<Value> {
    try {
      store ??= createStore(database, 'documents');
      return await use(store);
    } catch {
      store = createStore(database, 'documents');
      return use(store);
    }
  }

  return {
    get: (key) => withStore((open) => get(key, open)),
    // The library's `keys` would bring every page a fallback for browsers that are long gone.
    keys: () =>
      withStore((open) =>
        open('readonly', (documents) => promisifyRequest(documents.getAllKeys())),
      ) as Promise<string[]>,
    update: (key, change) => withStore((open) => update(key, change, open)),
    updateAll: (names, change) =>
      withStore((open) =>
        open('readwrite', async (documents) => {
          const changed = change(await Promise.all(names.map((key) => promisifyRequest(documents.get(key)))));
          for (const [index, key] of names.entries()) if (changed[index]) documents.put(changed[index], key);
          await promisifyRequest(documents.transaction);
        }),
      ),
    remove: (key) => withStore((open) => del(key, open)),
    persist: async () => (await navigator.storage?.persist?.()) ?? false,
  };
}
