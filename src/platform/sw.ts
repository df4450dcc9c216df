import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

/** What is used of a service worker's scope, whose full types cannot be loaded beside the DOM's. */
declare const self: {
  readonly __WB_MANIFEST: { url: string; revision: string | null }[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: string,
    listener: (event: MessageEvent & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const { scope } = self.registration;
const files = new PrecacheController();
files.addToCacheList(self.__WB_MANIFEST);

// The host may have other pages, so only the game's own files are answered for, whatever their query.
registerRoute(new PrecacheRoute(files, { ignoreURLParametersMatching: [/^/] }));
// A tab that has not updated yet asks for its own version's files, which the host may no longer have.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) =>
    (await caches.match(request, { cacheName: files.strategy.cacheName, ignoreVary: true })) ?? fetch(request),
);

self.addEventListener('install', (event) => files.install(event));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type === 'RUNNING') event.waitUntil(deleteOtherVersions(event));
});

/** Other versions' files are deleted only when the one open tab runs this version, and no newer one is on its way. */
async function deleteOtherVersions(event: MessageEvent<{ script: string }>): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tabs = pages.filter(({ url }) => [scope, `${scope}index.html`].includes(url.replace(/[?#].*/, '')));
  const { installing, waiting } = self.registration;
  const isThisVersion = files.getCacheKeyForURL(event.data.script) !== undefined;
  if (tabs.length === 1 && isThisVersion && !installing && !waiting) await files.activate(event);
}
