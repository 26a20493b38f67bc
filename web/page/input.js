/** Whether a key is the browser's: F5, Ctrl+L, Alt+Left and the like. Ctrl+V is too, and comes back as a paste. */
function isShortcut(event) {
  if (/^F\d+$/.test(event.key)) return true;
  if (/^(Control|Alt|Meta|Shift)/.test(event.key)) return false;
  const isCopy = event.keyCode === 67 && !event.shiftKey && !event.altKey;
  // A game can have Ctrl as one of its keys, along with the arrows.
  const isForPlay = !event.metaKey && /^(Arrow|Space)/.test(event.code);
  return event.altKey || ((event.ctrlKey || event.metaKey) && !isCopy && !isForPlay);
}

/** SDL takes every key and turn of the wheel. This comes first, so it must be called before the game starts. */
export function shareInputWithBrowser(canvas) {
  const keepFromGame = (event) => event.stopImmediatePropagation();
  for (const type of ['keydown', 'keypress']) {
    addEventListener(type, (event) => {
      if (isShortcut(event) || document.querySelector('dialog[open], #splash.stopped')) keepFromGame(event);
    });
  }
  canvas.addEventListener('wheel', keepFromGame, { passive: true });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // Inside another site's frame, a click that SDL has taken would not bring the keys here.
  canvas.addEventListener('pointerdown', () => window.focus());
}
