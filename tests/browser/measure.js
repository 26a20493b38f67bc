// Prints the time to start, and the CPU time that the game's own code takes in a frame, with every seat at cpu:max.
import { launch, phone, serveFolder, site, Tab } from './harness.js';

const seats = { sixball: 2, tetromino: 2, chain: 2, match3: 2, dungeon: 1, link: 2, sevens: 4 };
const frames = 1200;

/** Each frame is 1/60 s to the game, and nothing is drawn, so that a busy machine does not put several ticks in one. */
function paceFrames(last) {
  const request = requestAnimationFrame;
  const now = performance.now.bind(performance);
  let count = 0;
  window.requestAnimationFrame = (draw) => {
    // The game asks for a frame once its first is drawn.
    window.startTime ??= now();
    WebGLRenderingContext.prototype.drawArrays = () => {};
    window.isDone = count === last;
    if (window.isDone) return 0;
    return request(() => {
      const [began, due] = [now(), window.startTime + (++count * 1000) / 60];
      performance.now = () => due + Math.min(now() - began, 16);
      draw();
    });
  };
}

/** In milliseconds of the page's thread, from least to most. */
function frameTimes(trace) {
  const calls = JSON.parse(trace).traceEvents.filter(({ name }) => name === 'FireAnimationFrame');
  if (calls.length < frames) throw new Error(`the trace has only ${calls.length} frames`);
  return calls.map(({ tdur = 0 }) => tdur / 1000).sort((a, b) => a - b);
}

const server = await serveFolder(site);
const browser = await launch();
const table = {};
try {
  for (const [game, count] of Object.entries(seats)) {
    const page = await browser.newPage(phone);
    await page.addInitScript(paceFrames, frames);
    const query = { game, mode: count === 2 ? 'versus' : '', players: Array(count).fill('cpu:max'), seed: 1 };
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await new Tab(page).visit(`${server.address}?${new URLSearchParams(query)}`);
    await page.waitForFunction(() => window.isDone, null, { polling: 500, timeout: 300_000 });
    const times = frameTimes(await browser.stopTracing());
    const at = (share) => Number(times[Math.floor(share * (times.length - 1))].toFixed(1));
    table[game] = {
      'start (ms)': Math.round(await page.evaluate(() => window.startTime)),
      frames: times.length,
      median: at(0.5),
      '99%': at(0.99),
      longest: at(1),
    };
    await page.close();
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
console.table(table);
