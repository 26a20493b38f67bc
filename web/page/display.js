/** Lower than this, in CSS pixels, is a phone on its side. */
const smallHeight = 520;
/** Without WebGL the processor paints each pixel, so there are fewer. */
const mostSoftwarePixels = 480_000;

/** Gives the canvas one pixel for each of the screen's, and follows full screen. The game must have started. */
export function connectDisplay(game, canvas) {
  // A canvas keeps the kind of context that it was first asked for, so this finds the one that SDL chose.
  const hasWebGl = canvas.getContext('webgl') !== null;
  if (!hasWebGl) {
    game.notify(
      'WebGL is off, so the game is slow and blurred',
      'WebGLが使えないため、遅く粗い表示になります',
      'Turn on graphics acceleration in the settings of the browser.',
    );
  }
  canvas.addEventListener('webglcontextlost', () => {
    game.quit();
    game.stop('graphics');
  });

  const resize = (exact) => {
    const { width, height } = canvas.getBoundingClientRect();
    const ratio = hasWebGl
      ? devicePixelRatio
      : Math.min(devicePixelRatio, Math.sqrt(mostSoftwarePixels / (width * height)));
    // Only the browser knows which way it rounded.
    const pixels = (length, known) =>
      Math.max(Math.abs(known - length * ratio) < 1 ? known : Math.round(length * ratio), 1);
    game.resize(pixels(width, exact?.inlineSize), pixels(height, exact?.blockSize), height < smallHeight);
  };
  const observer = new ResizeObserver(([entry]) => {
    resize(entry.devicePixelContentBoxSize?.[0]);
    // Resizing has cleared the canvas.
    game.frame();
  });
  const observe = () => {
    observer.disconnect();
    observer.observe(canvas);
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', observe, { once: true });
  };
  resize();
  observe();

  document.addEventListener('fullscreenchange', () => game.noteFullscreen(document.fullscreenElement !== null));
  return {
    async setFullscreen(isFullscreen) {
      if (isFullscreen === Boolean(document.fullscreenElement)) return;
      try {
        if (!document.fullscreenEnabled) throw new Error('On an iPhone, add the game to the Home Screen instead.');
        await (isFullscreen
          ? document.documentElement.requestFullscreen({ navigationUI: 'hide' })
          : document.exitFullscreen());
      } catch (error) {
        game.noteFullscreen(Boolean(document.fullscreenElement));
        game.notify('The browser refused full screen', 'ブラウザが全画面を許可しませんでした', error.message);
      }
    },
  };
}
