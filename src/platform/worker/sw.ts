import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { keepShared, SHARE_TARGET } from './share-target';

declare const self: EventTarget & { __WB_MANIFEST: PrecacheEntry[]; skipWaiting(): Promise<void> };

// Chat apps add tracking parameters to links; no file of ours depends on its query.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
registerRoute(SHARE_TARGET, ({ request }) => keepShared(request), 'POST');
// Without this, a first visit could not load its lazy chunks offline.
clientsClaim();

self.addEventListener('message', (event) => {
  if ('data' in event && event.data === 'take-over') self.skipWaiting();
});
