import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

declare const self: EventTarget & { __WB_MANIFEST: PrecacheEntry[]; skipWaiting(): Promise<void> };

// Chat apps add tracking parameters to links; no file of ours depends on its query.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
// Without this, a first visit could not load its lazy chunks offline.
clientsClaim();

self.addEventListener('message', (event) => {
  if (event instanceof Event && 'data' in event && event.data === 'take-over') self.skipWaiting();
});
