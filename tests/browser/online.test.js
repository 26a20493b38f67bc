import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { checkNatively, desktop, freshContext, launch, openGame, phone, until } from './harness.js';
import { openWindow, startServer } from './online_support.js';

const browsers = await Promise.all([launch(), launch()]);
after(() => Promise.all(browsers.map((browser) => browser.close())));

/** Returns the host's tab, in a new room of six-ball. Its address is the room's link. */
async function makeRoom(t) {
  const host = await openGame(await freshContext(t, browsers[0], desktop), await startServer(t));
  await host.tap('Online');
  await host.tap('Make a room');
  await host.screen('Room');
  return host;
}

/** Drops pieces in one place until the well is full, which takes as long as the seed has it. The rival only fidgets. */
async function lose(tab, fidget) {
  let presses = 0;
  const hasLost = async () => {
    if (presses++ % 10 === 0 && presses < 30) await fidget();
    await tab.press('Space');
    return (await tab.page.title()).endsWith('Results');
  };
  await until(hasLost, () => 'the end of the match', 180_000);
}

/** Both must hold the same match, with inputs of both players. */
function assertSameMatch(one, other) {
  assert.equal(checkNatively(one).hash, checkNatively(other).hash);
  for (const seat of JSON.parse(one).seats) assert.ok(seat.inputs.length > 0);
}

test('two browsers finish a match, though one is reloaded in the middle', async (t) => {
  const host = await makeRoom(t);
  const guest = await openGame(await freshContext(t, browsers[1], phone), host.page.url());
  await guest.screen('Room');
  await guest.tap('Nickname');
  await guest.page.fill('#field', '<b>鬱</b>');
  await guest.press('Enter');
  await host.find('<b>鬱</b>');
  for (const tab of [host, guest]) await tab.tap('Ready');
  await guest.screen('Six-ball');
  await guest.wait(3);
  await guest.tap('[left]');

  await guest.reload();
  await guest.screen('Six-ball');
  await lose(host, () => guest.tap('[turn right]'));
  await host.find('You lose');
  await guest.find('You win!');
  await guest.find('+16');
  assertSameMatch((await host.replays())[0], (await guest.replays())[0]);

  for (const tab of [host, guest]) await tab.tap(/^Rematch/);
  for (const tab of [host, guest]) await tab.screen('Six-ball');
});

test('a browser and a native window finish a match', async (t) => {
  const host = await makeRoom(t);
  const window = await openWindow(t, '--size', '320x200', '--name', 'Desk', '--join', host.page.url());
  await window.screen('Room');
  await host.find('Desk');
  window.press('Return');
  await host.find('Ready!');
  await host.tap('Ready');
  await window.screen('Six-ball');
  await lose(host, () => window.press('Left'));
  await window.screen('Results');
  await host.find('You lose');
  assertSameMatch((await host.replays())[0], window.replays()[0]);
});

test('a hidden tab keeps its seat, and is in the match when it comes back', async (t) => {
  const host = await makeRoom(t);
  await host.tap('Ready');
  await host.find('Ready!');
  // A headless browser hides no tab, so this one is told that it is hidden, and gets no more frames.
  await host.page.evaluate(() => {
    const real = window.requestAnimationFrame;
    const waiting = [];
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      window.requestAnimationFrame = value ? (callback) => waiting.push(callback) : real;
      document.dispatchEvent(new Event('visibilitychange'));
    };
    setHidden(true);
    window.show = () => {
      setHidden(false);
      waiting.forEach((callback) => real(callback));
    };
  });
  const guest = await openGame(await freshContext(t, browsers[1], desktop), host.page.url());
  await guest.tap('Ready');
  await guest.screen('Six-ball');
  await guest.press('Escape');
  await guest.tap('Give up');
  await until(async () => (await host.replays()).length === 1);
  await host.page.evaluate(() => window.show());
  await host.find('You win!');
});
