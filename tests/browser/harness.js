// Drives the browser game in Chromium. docs/browser.md shows how to use it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const site = path.join(root, 'build/web');
export const ochi = path.join(process.env.OCHI_BIN ?? path.join(root, 'build/release/bin'), 'ochi');

// With no graphics card each pixel costs time. OCHI_PIXEL_RATIO=2 gives screenshots that are worth a look.
const deviceScaleFactor = Number(process.env.OCHI_PIXEL_RATIO ?? 0.5);
export const desktop = { viewport: { width: 800, height: 540 }, deviceScaleFactor };
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor, hasTouch: true, isMobile: true };
export const phoneOnItsSide = { ...phone, viewport: { width: 844, height: 390 } };

const patienceMs = 30_000;
const flags = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export function launch(extraFlags = []) {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: [...flags, ...extraFlags] });
}

/** Serves a folder with Python's plain file server. Returns its `address`, and `stop`. */
export async function serveFolder(folder) {
  const server = spawn('python3', ['-u', '-m', 'http.server', '0', '--bind', '127.0.0.1', '--directory', folder], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [banner] = await once(server.stdout, 'data');
  const ended = once(server, 'exit');
  return {
    address: `http://127.0.0.1:${/port (\d+)/.exec(banner)[1]}/`,
    stop() {
      server.kill();
      return ended;
    },
  };
}

/** A folder that is removed when the test ends. */
export function tempFolder(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'ochimono-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

/** What `ochi replay --json` says of a replay. It throws where the replay is refused. */
export function checkNatively(text) {
  return JSON.parse(
    execFileSync('sh', ['-c', 'cat | "$0" replay /dev/stdin --json', ochi], { input: text, encoding: 'utf8' }),
  );
}

/** Asks `probe` until its answer is truthy, and returns that. */
export async function until(probe, describe = () => String(probe), longestMs = patienceMs) {
  for (const deadline = Date.now() + longestMs; Date.now() < deadline; await sleep(30)) {
    const answer = await probe();
    if (answer) return answer;
  }
  return assert.fail(`Waited in vain for ${await describe()}`);
}

/** A context with nothing stored, closed when the test ends. An uncaught error in any of its pages fails the test. */
export async function freshContext(t, browser, options = desktop) {
  const context = await browser.newContext({ locale: 'en-US', ...options });
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

/** Opens the game in a new tab, and waits until it runs. */
export async function openGame(context, address) {
  const tab = new Tab(await context.newPage());
  await tab.visit(address);
  return tab;
}

/**
 * One tab of the game. A `label` is a string or a RegExp for words on screen, or an icon's name such as '[pause]'.
 * A `point` has an x and a y from 0 to 1.
 */
export class Tab {
  constructor(page) {
    this.page = page;
  }

  async visit(address) {
    await this.page.goto(address);
    await this.#started();
  }

  async reload() {
    await this.page.reload();
    await this.#started();
  }

  /** Waits for the screen whose title this is. */
  async screen(title) {
    const isThere = async () => (await this.page.title()) === `Ochimono - ${title}`;
    await until(isThere, async () => `the screen "${title}", at "${await this.page.title()}"`);
  }

  /** Each `text` of the last frame, with its point. */
  captions() {
    return this.page.evaluate(() => window.ochimono.captions());
  }

  /** Waits for a label, and returns its caption. Of several, it takes the one that was drawn last, and so on top. */
  find(label) {
    const fits = ({ text }) => (label instanceof RegExp ? label.test(text) : text === label);
    return until(
      async () => (await this.captions()).findLast(fits),
      async () => `${label} among ${JSON.stringify((await this.captions()).map(({ text }) => text))}`,
    );
  }

  /** Taps a label or a point where the context has touch, and otherwise clicks it. */
  async tap(target) {
    const { x, y } = await this.#pixelOf(target);
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames();
  }

  /** Draws a finger through the points. */
  async drag(...points) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, point] of points.entries()) {
      const touchPoints = [await this.#pixelOf(point)];
      await session.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
      await this.frames(1);
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await session.detach();
    await this.frames();
  }

  /** Presses each key in turn, by Playwright's names. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  frames(count = 2) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Lets so much of a match's time pass. As in src/match/clock.hpp, a slow frame counts for no more than 0.25 s. */
  wait(seconds) {
    return this.page.evaluate(async (left) => {
      for (let last = await new Promise(requestAnimationFrame); left > 0;) {
        const now = await new Promise(requestAnimationFrame);
        left -= Math.min((now - last) / 1000, 0.25);
        last = now;
      }
    }, seconds);
  }

  /** The text of each file in the player's folder, by its name there. */
  files() {
    return this.page.evaluate(() => window.ochimono.files());
  }

  /** Their texts, oldest first. */
  async replays() {
    const files = await this.files();
    return Object.keys(files)
      .filter((name) => name.startsWith('replays/'))
      .sort()
      .map((name) => files[name]);
  }

  /** Saves build/screenshots/NAME.png. */
  async screenshot(name) {
    await this.page.screenshot({ path: path.join(root, 'build/screenshots', `${name}.png`) });
  }

  async #started() {
    await until(
      () => this.page.evaluate(() => 'ochimono' in window),
      () => this.page.innerText('#splash'),
    );
  }

  async #pixelOf(target) {
    const { x, y } = target.x === undefined ? await this.find(target) : target;
    const box = await this.page.evaluate(() => document.getElementById('canvas').getBoundingClientRect().toJSON());
    return { x: box.x + x * box.width, y: box.y + y * box.height };
  }
}
