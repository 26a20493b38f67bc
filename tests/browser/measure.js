// Prints the time to start, and the time that the game's own code takes in a frame, with every seat at cpu:max.
import { launch, phone, serveFolder, site, Tab } from './harness.js';

const seats = { sixball: 2, tetromino: 2, chain: 2, match3: 2, dungeon: 1, link: 2, sevens: 4 };

function timeFrames() {
  const request = requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (draw) => {
    // The game asks for a frame once its first is drawn.
    window.startTime ??= performance.now();
    return request(() => {
      const before = performance.now();
      draw();
      window.frameTimes.push(performance.now() - before);
    });
  };
}

const server = await serveFolder(site);
const browser = await launch();
const table = {};
try {
  for (const [game, count] of Object.entries(seats)) {
    const page = await browser.newPage(phone);
    await page.addInitScript(timeFrames);
    const query = { game, mode: count === 2 ? 'versus' : '', players: Array(count).fill('cpu:max'), seed: 1 };
    await new Tab(page).visit(`${server.address}?${new URLSearchParams(query)}`);
    await page.waitForTimeout(10_000);
    const [start, times] = await page.evaluate(() => [window.startTime, window.frameTimes.sort((a, b) => a - b)]);
    const at = (share) => Number(times[Math.floor(share * (times.length - 1))].toFixed(1));
    table[game] = {
      'start (ms)': Math.round(start),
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
