// Loading, offline use and updates.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { desktop, freshContext, openGame, serveFolder, site, tempFolder, until } from './harness.js';
import { address, browser } from './static_site.js';

const build = fs.readdirSync(site).find((name) => fs.statSync(path.join(site, name)).isDirectory());
const isKept = (tab) => until(() => tab.page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated'));

test('the first visit is under 2 MB compressed, and fills the progress bar', async (t) => {
  const context = await freshContext(t, browser);
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url().slice(address.length) || 'index.html'));
  const tab = await openGame(context, address);
  await isKept(tab);
  // Every request counts, also those of the service worker and those that a cache answered.
  const bytes = fetched.reduce((sum, name) => sum + fs.statSync(path.join(site, `${name}.gz`)).size, 0);
  t.diagnostic(`${bytes} bytes in ${fetched.length} requests`);
  assert.ok(fetched.includes(`${build}/ochimono.wasm`));
  assert.ok(bytes <= 2_000_000, `${bytes} bytes`);
  assert.equal(await tab.page.textContent('#percent'), '100%');
});

test('it works offline, and an update replaces the whole build or none of it', async (t) => {
  const folder = tempFolder(t);
  fs.cpSync(site, folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'healthz'), 'ok');
  const server = await serveFolder(folder);
  t.after(server.stop);
  const tab = await openGame(await freshContext(t, browser), server.address);
  await isKept(tab);
  const buildsInUse = () =>
    tab.page.evaluate(() => [
      ...new Set(performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/\b[0-9a-f]{12}\b/) ?? [])),
    ]);

  const next = '0123456789ab';
  fs.renameSync(path.join(folder, build), path.join(folder, next));
  const publish = (name) => {
    const file = path.join(folder, name);
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replaceAll(build, next));
    // A host's dates are in whole seconds.
    fs.utimesSync(file, new Date(), new Date(Date.now() + 5000));
  };
  publish(`${next}/build.js`);
  publish('service_worker.js');
  await tab.reload();
  assert.deepEqual(await buildsInUse(), [build]);

  publish('index.html');
  await tab.reload();
  await until(() =>
    tab.page.evaluate(async (name) => {
      await (await navigator.serviceWorker.ready).update();
      return (await caches.keys()).every((key) => key.endsWith(name));
    }, next),
  );
  const [health] = await Promise.all([tab.page.waitForResponse(/healthz/), tab.page.evaluate(() => fetch('healthz'))]);
  assert.equal(health.fromServiceWorker(), false);

  await server.stop();
  await tab.page
    .context()
    .newCDPSession(tab.page)
    .then((session) => session.send('Network.clearBrowserCache'));
  await tab.visit(`${server.address}?game=sevens`);
  await tab.screen('Sevens');
  assert.deepEqual(await buildsInUse(), [next]);
});

const mishaps = [
  [
    'a missing file',
    (page) => page.route('**/*.wasm', (route) => route.fulfill({ status: 404 })),
    /could not be downloaded[^]*answered 404/,
  ],
  ['a file cut short', (page) => page.route('**/*.wasm', (route) => route.fulfill({ body: 'half' })), /has 4 bytes of/],
  ['a missing script', (page) => page.route('**/storage.js', (route) => route.abort()), /could not be downloaded/],
  ['a lack of WebAssembly', (page) => page.addInitScript(() => delete window.WebAssembly), /lacks WebAssembly/],
];
for (const [name, arrange, message] of mishaps) {
  test(`the loading page explains ${name}`, async (t) => {
    const page = await (await freshContext(t, browser, { ...desktop, serviceWorkers: 'block' })).newPage();
    await arrange(page);
    await page.goto(address);
    assert.match(await page.getByRole('alert').innerText(), message);
  });
}
