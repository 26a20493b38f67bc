import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkNatively, freshContext, openGame, until } from './harness.js';
import { address, addressOf, browser, open } from './static_site.js';

const calmOf = async (tab) => JSON.parse((await tab.files())['settings.json']).calm;

async function switchToCalm(tab) {
  await tab.tap('Settings');
  await tab.tap('Calm effects');
}

async function dropUntilTheEnd(tab) {
  await until(async () => {
    await tab.press('Space');
    return (await tab.page.title()).endsWith('Results');
  });
}

test('a setting and a saved game outlive a reload and a closed tab', async (t) => {
  const tab = await open(t);
  await switchToCalm(tab);
  await tab.reload();
  assert.equal(await calmOf(tab), true);

  await tab.visit(addressOf({ game: 'dungeon', option: 'hero=1' }));
  await tab.find('Dig');
  await tab.press('ArrowRight');
  await tab.page.close();
  const next = await openGame(tab.page.context(), address);
  assert.ok('save-dungeon-run.json' in (await next.files()));
});

test("two tabs keep each other's records and replays", async (t) => {
  const context = await freshContext(t, browser);
  const tabs = await Promise.all(
    ['marathon', 'ultra'].map((mode) => openGame(context, addressOf({ game: 'tetromino', mode }))),
  );
  for (const tab of tabs) await dropUntilTheEnd(tab);
  await Promise.all(tabs.map((tab) => tab.page.close()));

  const tab = await openGame(context, address);
  const { tables } = JSON.parse((await tab.files())['records.json']);
  const scores = (await tab.replays()).map((replay) => checkNatively(replay).result.seats[0].score);
  assert.deepEqual(
    tables.map(({ mode }) => mode),
    ['marathon', 'ultra'],
  );
  assert.deepEqual(tables.map(({ best }) => best[0].score).sort(), scores.sort());
  await tab.tap('Records');
  await tab.find('Tetromino・Ultra');
});

test('two replays that get one name in the same moment are both kept', async (t) => {
  const tab = await open(t);
  await tab.page.evaluate(async () => {
    const { openArchive } = await import(document.querySelector('link[href$="/archive.js"]').href);
    const join = async () => {
      const { promise: stored, resolve, reject } = Promise.withResolvers();
      const report = (name, error) => (error ? reject(error) : resolve());
      return { stored, ...(await openArchive({ exists: () => false, takeIn() {}, complain: reject, report })) };
    };
    const [one, other] = [await join(), await join()];
    one.store('replays/same.json', 'one');
    other.store('replays/same.json', 'other');
    await Promise.all([one.stored, other.stored]);
  });
  await tab.reload();
  assert.deepEqual((await tab.replays()).sort(), ['one', 'other']);
});

test('refused storage gives a notice, and the game goes on', async (t) => {
  const context = await freshContext(t, browser);
  await context.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  const tab = await openGame(context, address);
  await tab.find('It does not allow this site to store data.');
  await switchToCalm(tab);
  assert.equal(await calmOf(tab), true);
});

test('full storage gives a notice, and leaving asks until there is room', async (t) => {
  const tab = await open(t);
  await tab.page.evaluate(() => {
    localStorage.clear();
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // The next is half as large.
      }
    }
  });
  await switchToCalm(tab);
  await tab.find('Its storage for this site is full.');

  const questions = [];
  tab.page.on('dialog', (dialog) => dialog.dismiss().then(() => questions.push(dialog.type())));
  await tab.page.close({ runBeforeUnload: true });
  await until(() => questions.length > 0);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.reload();
  assert.deepEqual(questions, ['beforeunload']);
  assert.equal(await calmOf(tab), true);
});
