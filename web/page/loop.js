/** Gives the game its frames, and its time while the tab is hidden. */
export function run(game) {
  const frame = () => {
    game.frame();
    if (game.isRunning) requestAnimationFrame(frame);
  };
  frame();

  // Safari opens its keyboard, clipboard and file picker only from within a press. One frame takes the press, and the
  // next shows the screen that it led to.
  for (const type of ['touchend', 'mouseup']) {
    addEventListener(type, (event) => {
      if (event.target.id !== 'canvas') return;
      game.frame();
      game.frame();
    });
  }

  let ticker = null;
  const stopTicker = () => {
    ticker?.terminate();
    ticker = null;
  };
  const followVisibility = () => {
    stopTicker();
    if (!document.hidden) return;
    // This frame pauses a match, and saves it.
    game.frame();
    if (!game.attend()) return;
    ticker = new Worker(new URL('ticker.js', import.meta.url));
    ticker.onmessage = () => {
      if (!game.attend()) stopTicker();
    };
  };
  followVisibility();
  document.addEventListener('visibilitychange', followVisibility);

  // The game reads its address once, and a link that differs only after the # loads no page.
  addEventListener('hashchange', () => location.reload());
  addEventListener('pagehide', () => game.quit());
  addEventListener('pageshow', (event) => {
    if (event.persisted) location.reload();
  });
}
