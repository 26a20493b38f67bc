// The page as the game's window.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { desktop, freshContext, openGame, until } from './harness.js';
import { address, addressOf, browser, open } from './static_site.js';

test('the canvas has the pixels of the screen, also after a turn, and the language is that of the browser', async (t) => {
  const tab = await open(t, {}, { viewport: { width: 200, height: 360 }, deviceScaleFactor: 2.625, locale: 'ja-JP' });
  await tab.screen('タイトル');
  const hasSize = (size) =>
    until(() => tab.page.$eval('canvas', (canvas, wanted) => `${canvas.width}x${canvas.height}` === wanted, size));
  await hasSize('525x945');
  await tab.page.setViewportSize({ width: 360, height: 200 });
  await hasSize('945x525');
});

test('the browser keeps its shortcuts, and the game its keys', async (t) => {
  const tab = await open(t);
  const isTaken = (key) =>
    tab.page.evaluate(
      (init) =>
        !document.body.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true })),
      key,
    );
  for (const key of [
    { key: 'F5', code: 'F5' },
    { key: 'F12', code: 'F12' },
    { key: 'l', code: 'KeyL', ctrlKey: true },
  ]) {
    assert.equal(await isTaken(key), false, key.key);
  }
  assert.equal(await isTaken({ key: 'ArrowDown', code: 'ArrowDown' }), true);
});

test('a press starts the sound, and full screen follows its setting both ways', async (t) => {
  const context = await freshContext(t, browser);
  await context.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      this.addEventListener(
        'audioprocess',
        ({ outputBuffer }) => (window.wasHeard ||= outputBuffer.getChannelData(0).some(Boolean)),
      );
      return connect.call(this, target);
    };
  });
  const tab = await openGame(context, address);
  await tab.tap('Settings');
  await until(() => tab.page.evaluate(() => window.wasHeard));
  await tab.tap('Full screen');
  await until(() => tab.page.evaluate(() => document.fullscreenElement !== null));
  await tab.page.evaluate(() => document.exitFullscreen());
  await until(async () => !JSON.parse((await tab.files())['settings.json']).fullscreen);
});

test('a gamepad works the menus', async (t) => {
  const tab = await open(t);
  await tab.page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = {
      id: 'A pad',
      index: 0,
      connected: true,
      mapping: 'standard',
      timestamp: 1,
      axes: [0, 0, 0, 0],
      buttons,
    };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: window.pad }));
  });
  await tab.find('Gamepad connected');
  await tab.page.evaluate(() =>
    Object.assign(window.pad, { timestamp: 2 }).buttons.splice(0, 1, { pressed: true, value: 1 }),
  );
  await tab.screen('How to play');
});

test('without WebGL the game says so, and is still drawn', async (t) => {
  const context = await freshContext(t, browser, desktop);
  await context.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
    };
  });
  const tab = await openGame(context, addressOf({ game: 'sevens' }));
  await tab.find(/^WebGL is off/);
  const [red, green, blue] = await tab.page.$eval('canvas', (canvas) => [
    ...canvas.getContext('2d').getImageData(2, 100, 1, 1).data,
  ]);
  assert.ok(blue > red && blue > green, 'the night sky is there');
});
