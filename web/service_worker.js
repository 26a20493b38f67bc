// Keeps the game for offline use. All code lies in a folder that is named after its build, and only index.html says
// which, so the files of two builds cannot meet.
const build = '@BUILD@';
const files = '@FILES@'.split(' ');
const lazyFiles = '@LAZY_FILES@'.split(' ');

const home = self.registration.scope;
const cacheName = `ochimono ${home} ${build}`;
const addresses = new Set([...files, ...lazyFiles].map((file) => home + file));
const patienceMs = 3000;

async function install() {
  const page = await fetch(home, { cache: 'no-cache' });
  if (!page.ok || !(await page.clone().text()).includes(build)) throw new Error('the site is being updated');
  const cache = await caches.open(cacheName);
  // The page has put the largest file there already.
  await Promise.all(files.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
  await cache.put(home, page);
  await self.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`ochimono ${home} `) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

/** The host's page where it answers in time, since an online server wants its own build. */
async function newestPage(request) {
  const kept = await caches.match(home, { cacheName });
  const fresh = fetch(request, { cache: 'no-cache' });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, patienceMs, kept));
  return Promise.race([
    fresh.then(
      (page) => (page.status < 400 ? page : kept),
      () => kept,
    ),
    late,
  ]);
}

async function keptFile(request) {
  const cache = await caches.open(cacheName);
  const kept = await cache.match(request);
  if (kept) return kept;
  const fresh = await fetch(request);
  if (fresh.ok) cache.put(request, fresh.clone());
  return fresh;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
// All else, such as /ws, /healthz and /metrics, goes to the network untouched.
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== 'GET') return;
  if (address === home || address === `${home}index.html`) event.respondWith(newestPage(event.request));
  else if (addresses.has(address)) event.respondWith(keptFile(event.request));
});
