/** The input element behind the game's TextField. */
export function connectField(game) {
  const field = document.getElementById('field');
  let isComposing = false;
  /** What the game last heard or said. */
  let agreed = null;

  const report = () => {
    if (isComposing) return;
    agreed = field.value;
    game.editText(agreed);
  };
  const settle = () => {
    isComposing = false;
    report();
  };
  field.addEventListener('input', report);
  field.addEventListener('compositionstart', () => (isComposing = true));
  field.addEventListener('compositionend', settle);
  // A phone's keyboard composes each word, and is still at it when OK is tapped.
  document.getElementById('canvas').addEventListener('pointerdown', () => isComposing && settle());

  field.addEventListener('keydown', (event) => {
    const isComposingKey = event.isComposing || event.keyCode === 229;
    if (isComposingKey || (event.key !== 'Enter' && event.key !== 'Escape')) return event.stopPropagation();
    if (event.code) return;
    // A phone's Enter is no physical key, which is all that SDL knows.
    for (const type of ['keydown', 'keyup'])
      dispatchEvent(new KeyboardEvent(type, { key: event.key, code: event.key }));
  });
  field.addEventListener('keypress', (event) => event.stopPropagation());

  return {
    openField(label, isCode) {
      field.setAttribute('aria-label', label);
      field.setAttribute('autocapitalize', isCode ? 'characters' : 'off');
      field.hidden = false;
      agreed = null;
    },
    placeField(...shares) {
      const [left, top, width, height] = shares.map((share) => `${100 * share}%`);
      // An iPhone zooms in on a field whose letters are smaller than 16 pixels.
      const fontSize = `${Math.max(16, Math.round(0.42 * shares[3] * field.parentElement.clientHeight))}px`;
      Object.assign(field.style, { left, top, width, height, fontSize });
    },
    setField(text) {
      if (text === agreed) return;
      if (agreed === null) field.focus({ preventScroll: true });
      field.value = agreed = text;
    },
    closeField() {
      field.blur();
      field.hidden = true;
      isComposing = false;
    },
  };
}
