/** Gives the game its frames, and its time while the tab is hidden. */
export function run(game) {
  const frame = () => {
    game.frame();
    if (game.isRunning) requestAnimationFrame(frame);
  };
  frame();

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

  addEventListener('pagehide', () => game.quit());
  addEventListener('pageshow', (event) => {
    if (event.persisted) location.reload();
  });
}
