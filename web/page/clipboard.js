/** Plain http has no clipboard for scripts, and a player can refuse it. The text then goes through a box, by hand. */
export function connectClipboard(game) {
  const dialog = document.getElementById('by-hand');
  const box = document.getElementById('by-hand-text');

  function showBox(purpose, text) {
    document.documentElement.lang = game.language();
    for (const part of dialog.querySelectorAll('[data-for]')) part.hidden = part.dataset.for !== purpose;
    box.value = text;
    box.readOnly = purpose === 'copy';
    dialog.returnValue = '';
    if (!dialog.open) dialog.showModal();
    box.select();
  }

  dialog.addEventListener('close', () => {
    if (dialog.returnValue === 'paste') game.paste(box.value);
  });
  document.addEventListener('paste', (event) => {
    if (event.target.id === 'field' || (dialog.open && box.readOnly)) return;
    event.preventDefault();
    dialog.close('');
    game.paste(event.clipboardData.getData('text/plain'));
  });

  return {
    async writeClipboard(text) {
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        showBox('copy', text);
        // The old way needs no permission, and works on what is selected.
        if (document.execCommand('copy')) dialog.close();
      }
    },
    async askForPaste() {
      try {
        game.paste(await navigator.clipboard.readText());
      } catch {
        showBox('paste', '');
      }
    },
  };
}
