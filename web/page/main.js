// Downloads the game, and joins it to the parts of the page.
import { build, fontAddress, wasmBytes } from './build.js';
import { connectClipboard } from './clipboard.js';
import { connectDisplay } from './display.js';
import { download } from './download.js';
import { connectField } from './field.js';
import { connectFiles } from './files.js';
import { Game } from './game.js';
import { shareInputWithBrowser } from './input.js';
import { run } from './loop.js';
import createModule from './ochimono.js';
import { keepForOffline } from './offline.js';
import { connectSound } from './sound.js';
import { connectStorage } from './storage.js';

const dataFolder = '/ochimono';
const wasmAddress = new URL('ochimono.wasm', import.meta.url);

/** A failure leaves boxes in place of the letters, and is tried again when the network comes back. */
async function fetchFont(game) {
  try {
    game.useFont(await download(fontAddress));
  } catch (error) {
    game.notify('Some letters cannot be shown', '表示できない文字があります', error.message);
    addEventListener('online', () => fetchFont(game), { once: true });
  }
}

export async function start(splash) {
  const wasm = await download(wasmAddress, (bytes) => splash.progress(Math.min(bytes / wasmBytes, 1))).catch((error) =>
    splash.fail('download', error.message),
  );
  if (!wasm) return;
  if (wasm.length !== wasmBytes)
    return splash.fail('download', `ochimono.wasm has ${wasm.length} bytes of ${wasmBytes}`);

  const canvas = document.getElementById('canvas');
  const page = {};
  const module = await createModule({ canvas, page, wasmBinary: wasm, SDL2: { audioContext: connectSound() } });
  const game = new Game(module, splash.fail);
  const storage = await connectStorage(game, dataFolder);
  const query = new URLSearchParams(location.search);
  shareInputWithBrowser(canvas);
  Object.assign(page, connectClipboard(game), connectField(game), connectFiles(game), {
    fetchFont: () => fetchFont(game),
    fail: (cause) => game.stop('crash', cause),
  });
  game.start(dataFolder, location.href, query.get('lang') ?? '', matchMedia('(pointer: coarse)').matches);
  Object.assign(page, connectDisplay(game, canvas));
  if (location.hash.startsWith('#room=')) game.join(location.href);
  else if (query.has('game')) game.play(query);
  run(game);
  splash.finish();

  // For scripts and tests.
  window.ochimono = {
    captions: () => game.captions(),
    checkReplay: (text) => game.checkReplay(text),
    files: storage.files,
  };
  keepForOffline(build, wasmAddress, wasm);
}
