/** Starts the service worker. Plain http has none, and the game then needs its host. */
export async function keepForOffline(build, wasmAddress, wasm) {
  try {
    if (!navigator.serviceWorker) return;
    // Handing it over spares a second download where the host allows no caching.
    const cache = await caches.open(`ochimono ${new URL('.', location.href)} ${build}`);
    if (!(await cache.match(wasmAddress))) await cache.put(wasmAddress, new Response(wasm));
    await navigator.serviceWorker.register('service_worker.js');
  } catch (error) {
    console.warn(`Ochimono will not work offline: ${error.message}`);
  }
}
