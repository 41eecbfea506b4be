import { PREFERENCES_KEY } from '../formats/preferences';
import type { Environment, Site, Tabs } from '../state/environment';
import { pickFile } from './inbox';
import { outbox } from './outbox';
import { indexedDbStorage } from './storage';

function otherTabs(): Tabs {
  const channel = new BroadcastChannel('salao');
  return {
    tell: (key) => channel.postMessage(key),
    listen: (onChange) => channel.addEventListener('message', ({ data }) => onChange(String(data))),
  };
}

const preferences: Environment['preferences'] = {
  read() {
    try {
      return JSON.parse(localStorage.getItem(PREFERENCES_KEY) ?? 'null');
    } catch {
      return null;
    }
  },
  write(value) {
    try {
      localStorage.setItem(PREFERENCES_KEY, JSON.stringify(value));
    } catch {
      // Blocked or full: the choice holds until the tab closes.
    }
  },
};

const site: Site = {
  address: `${location.origin}${location.pathname.replace(/index\.html$/, '')}`,
  async fetch(path) {
    try {
      const response = await fetch(path, { cache: 'no-cache' });
      if (response.ok) return new Uint8Array(await response.arrayBuffer());
      return response.status < 500 ? 'missing' : 'unreachable';
    } catch {
      return 'unreachable';
    }
  },
};

export function browserEnvironment(): Environment {
  return {
    storage: indexedDbStorage(),
    tabs: otherTabs(),
    preferences,
    now: () => new Date(),
    random: Math.random,
    site,
    outbox,
    pickFile,
  };
}
