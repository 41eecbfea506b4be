import type { Environment, FileHandle, Outbox, QuickStore, Site, Tabs } from '../state/environment';
import { watchInstallation } from './installation';
import { indexedDbStorage } from './storage';

function otherTabs(): Tabs {
  const channel = new BroadcastChannel('salao');
  return {
    tell: (key) => channel.postMessage(key),
    listen: (onChange) => channel.addEventListener('message', ({ data }) => onChange(String(data))),
  };
}

/** Even naming a blocked Web Storage throws. Then, or when it is full, values last until the page closes. */
function webStorage(name: 'localStorage' | 'sessionStorage'): QuickStore {
  return {
    read(key) {
      try {
        return JSON.parse(window[name].getItem(key) ?? 'null');
      } catch {
        return null;
      }
    },
    write(key, value) {
      try {
        window[name].setItem(key, JSON.stringify(value));
      } catch {}
    },
  };
}

declare global {
  /** Requests that the page's boot script has already made. Each answers once. */
  var earlyFetches: Map<string, Promise<Response>> | undefined;
  /** Settles once a site that was never asked has said whether it publishes a table. */
  var firstAnswer: Promise<unknown> | undefined;
  var showOpenFilePicker: (() => Promise<[FileHandle]>) | undefined;
}

async function fetchFromSite(path: string): ReturnType<Site['fetch']> {
  const early = self.earlyFetches?.get(path);
  self.earlyFetches?.delete(path);
  try {
    const response = await (early ?? fetch(path, { cache: 'no-cache' }));
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    if (response.status === 403) return 'forbidden';
    return [404, 410].includes(response.status) ? 'missing' : 'failed';
  } catch {
    return 'unreachable';
  }
}

/** No first screen needs it. It loads at the first touch or key, since sharing cannot wait once it is asked for. */
function lazyOutbox(): Outbox {
  let loaded: Outbox | undefined;
  const load = async (): Promise<Outbox> => {
    const outbox = await import('./outbox').then((code) => code.outbox);
    loaded = outbox;
    return outbox;
  };
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => load().catch(() => {}), { once: true });
  return {
    download: async (file) => (loaded ?? (await load())).download(file),
    share: async (...what) => (loaded ?? (await load())).share(...what),
    copy: async (...what) => (loaded ?? (await load())).copy(...what),
  };
}

export function browserEnvironment(): Environment {
  const showPicker = self.showOpenFilePicker?.bind(self);
  return {
    storage: indexedDbStorage(),
    tabs: otherTabs(),
    preferences: webStorage('localStorage'),
    scratch: webStorage('sessionStorage'),
    now: () => new Date(),
    timeZone: () => new Intl.DateTimeFormat().resolvedOptions().timeZone,
    random: Math.random,
    site: { address: location.origin + location.pathname.replace(/index\.html$/, ''), fetch: fetchFromSite },
    outbox: lazyOutbox(),
    installation: watchInstallation(),
    pickFile: showPicker ? () => import('./file-picker').then((code) => code.pickFile(showPicker)) : null,
  };
}
