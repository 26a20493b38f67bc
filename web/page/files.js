/** More than the largest replay. The game sees enough of a larger file to refuse it. */
const mostBytes = 33 << 20;

/** Downloads, and files that are chosen or dropped. */
export function connectFiles(game) {
  const chooser = document.getElementById('chooser');

  async function open(file) {
    try {
      if (file) game.openFile(file.name, new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()));
    } catch (error) {
      game.notify('The file could not be opened', 'ファイルを開けませんでした', `${file.name}: ${error.message}`);
    }
  }

  chooser.addEventListener('change', () => open(chooser.files[0]));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (event.dataTransfer.files.length === 0 && event.target.matches('input, textarea')) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });

  return {
    chooseFile() {
      chooser.value = '';
      chooser.click();
    },
    download(path) {
      const link = document.createElement('a');
      link.download = path.split('/').pop();
      link.href = URL.createObjectURL(new Blob([game.fileSystem.readFile(path)], { type: 'application/json' }));
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    },
  };
}
