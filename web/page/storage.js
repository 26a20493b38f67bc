// Keeps the player's folder, which the game sees as files in memory. Each file is stored by itself as it changes, and
// other tabs take it in at once, so the game's own care for a second window holds here too.
import { openArchive } from './archive.js';

// Settings, records and saved games go to localStorage, which has them before the call returns. It holds only a few
// megabytes, so files in subfolders, which are replays, go to the archive.
const keyPrefix = 'ochimono/';
const isArchived = (name) => name.includes('/');

export async function connectStorage(game, folder) {
  const FS = game.fileSystem;
  const { rename, unlink } = FS;
  const pathOf = (name) => `${folder}/${name}`;
  const exists = (name) => FS.analyzePath(pathOf(name)).exists;
  const read = (name) => FS.readFile(pathOf(name), { encoding: 'utf8' });
  const complain = (error) =>
    game.notify(
      'The browser will not save: changes last until this tab closes',
      'ブラウザに保存できません。タブを閉じると消えます',
      error.name === 'QuotaExceededError'
        ? 'Its storage for this site is full.'
        : 'It does not allow this site to store data.',
    );

  const refused = new Set();
  /** With an error where the browser did not take the file. */
  function report(name, error) {
    refused.delete(name);
    if (!error) return;
    refused.add(name);
    complain(error);
  }

  /** Null removes the file. */
  function takeIn(name, text) {
    FS.mkdirTree(pathOf(name).replace(/\/[^/]*$/, ''));
    if (text !== null) FS.writeFile(pathOf(name), text);
    else if (exists(name)) unlink(pathOf(name));
  }

  FS.mkdir(folder);
  const takeKey = (key) => key?.startsWith(keyPrefix) && takeIn(key.slice(keyPrefix.length), localStorage.getItem(key));
  addEventListener('storage', (event) => takeKey(event.key));
  try {
    Object.keys(localStorage).forEach(takeKey);
  } catch (error) {
    complain(error);
  }
  const archive = await openArchive({ exists, takeIn, complain, report });

  /** Returns whether the browser took the change. */
  function store(path) {
    if (!path.startsWith(`${folder}/`) || path.endsWith('.tmp')) return true;
    const name = path.slice(folder.length + 1);
    const text = exists(name) ? read(name) : null;
    try {
      if (isArchived(name)) {
        archive.store(name, text);
      } else {
        if (text === null) localStorage.removeItem(keyPrefix + name);
        else localStorage.setItem(keyPrefix + name, text);
        report(name);
      }
      return true;
    } catch (error) {
      report(name, error);
      return false;
    }
  }

  // There may be room by now. If not, the browser asks whether to leave.
  addEventListener('beforeunload', (event) => {
    for (const name of [...refused]) store(pathOf(name));
    if (refused.size > 0) event.preventDefault();
  });

  // The game changes a file only by renaming a draft onto it, or by removing it: see src/core/files.cpp.
  FS.rename = (from, to) => {
    rename(from, to);
    if (store(to)) store(from);
  };
  FS.unlink = (path) => {
    unlink(path);
    store(path);
  };

  const namesIn = (prefix) =>
    FS.readdir(pathOf(prefix))
      .filter((name) => !name.startsWith('.'))
      .flatMap((name) =>
        FS.isDir(FS.stat(pathOf(prefix + name)).mode) ? namesIn(`${prefix}${name}/`) : [prefix + name],
      );
  return { files: () => Object.fromEntries(namesIn('').map((name) => [name, read(name)])) };
}
