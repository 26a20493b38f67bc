// Replays as files, and boards by the clipboard.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { checkNatively, desktop, freshContext, openGame, phone, root, until } from './harness.js';
import { address, addressOf, browser, open } from './static_site.js';

const permissions = ['clipboard-read', 'clipboard-write'];
const fumen = 'v115@9gF8DeF8DeF8DeF8NeAgH';
const chainLink = 'https://www.puyop.com/s/5aMs';

const setClipboard = (tab, text) => tab.page.evaluate((words) => navigator.clipboard.writeText(words), text);
const copied = (tab) => until(() => tab.page.evaluate(() => navigator.clipboard.readText()));
const keptPositions = async (tab) => (await tab.files())['settings.json'];

async function openEditor(tab) {
  await tab.tap('[pause]');
  await tab.tap('Edit or paste a board');
  await tab.screen('Board editor');
}

test('a replay is saved by leaving the page, downloaded, and opened again', async (t) => {
  const tab = await open(t, { game: 'tetromino' });
  await tab.find('Go!');
  await tab.press('Space');
  await tab.visit(address);
  await tab.tap('Replays');
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.tap('[download]')]);
  assert.match(download.suggestedFilename(), /^\d{4}-.*_tetromino\.json$/);
  assert.equal(checkNatively(fs.readFileSync(await download.path())).result.seats[0].moves, 1);

  const choose = async (file) => {
    const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.tap('Open a file')]);
    await chooser.setFiles(file);
  };
  await choose(await download.path());
  await tab.screen('Replay');
  await tab.press('Escape');
  await choose(path.join(root, 'tests/data/settings-v1.json'));
  await tab.find(/settings-v1.json: not an ochimono replay file/);
});

test('a dropped replay plays, and a rare letter in a name fetches the whole font', async (t) => {
  const tab = await open(t);
  const drop = (name, text) =>
    tab.page.evaluate(
      ([fileName, contents]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([contents], fileName));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [name, text],
    );
  const [font] = await Promise.all([
    tab.page.context().waitForEvent('response', (r) => r.url().endsWith('.ttf')),
    drop('鬱😀.json', ''),
  ]);
  assert.ok(font.ok());
  await drop('mixed.json', fs.readFileSync(path.join(root, 'tests/data/replay-v1-mixed.json'), 'utf8'));
  await tab.screen('Replay');
});

test('a fumen is pasted and copied with keys', async (t) => {
  const tab = await open(t, { game: 'tetromino', mode: 'practice' }, { ...desktop, permissions });
  await setClipboard(tab, fumen);
  await tab.press('Control+v');
  await tab.screen('Board editor');
  await setClipboard(tab, '');
  await tab.press('Control+c');
  assert.equal(await copied(tab), fumen);
});

test("a chain link is pasted and copied with a phone's buttons", async (t) => {
  const tab = await open(t, { game: 'chain', mode: 'practice' }, { ...phone, permissions });
  await openEditor(tab);
  await setClipboard(tab, chainLink);
  await tab.tap('Paste');
  await tab.frames(10);
  await setClipboard(tab, '');
  await tab.tap('Copy as link');
  assert.equal(await copied(tab), chainLink);
});

test('on plain http, with no clipboard or service worker for scripts, a board is pasted by hand', async (t) => {
  const context = await freshContext(t, browser, phone);
  await context.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.serviceWorker;
  });
  const tab = await openGame(context, addressOf({ game: 'tetromino', mode: 'practice' }));
  await openEditor(tab);
  await tab.tap('Paste');
  await tab.page.getByLabel('Paste here').pressSequentially(fumen);
  await tab.page.getByRole('button', { name: 'OK' }).tap();
  await tab.frames(10);
  await tab.tap('Start');
  assert.ok((await keptPositions(tab)).includes(fumen));
});
