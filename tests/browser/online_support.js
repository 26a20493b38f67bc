// A real `ochi serve`, and the real window beside the browser.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { ochi, tempFolder, until } from './harness.js';

/** It is ended with the test. */
function start(t, command, args, options) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'ignore'], ...options });
  const ended = once(child, 'exit');
  t.after(() => (child.kill(), ended));
  return child;
}

/** Returns its address. It has to find the web build by itself. */
export async function startServer(t) {
  const server = start(t, ochi, ['serve', '--listen', '127.0.0.1:0', '--data', tempFolder(t)]);
  return /http:\S+/.exec(await once(server.stdout, 'data'))[0];
}

export async function openWindow(t, ...args) {
  const screen = start(t, 'Xvfb', ['-displayfd', '1', '-noreset', '-nolisten', 'tcp', '-screen', '0', '1280x720x24']);
  const home = tempFolder(t);
  const env = {
    PATH: process.env.PATH,
    DISPLAY: `:${Number(await once(screen.stdout, 'data'))}`,
    XDG_DATA_HOME: home,
    SDL_AUDIODRIVER: 'dummy',
  };
  const game = spawn(path.join(path.dirname(ochi), 'ochimono'), ['--lang', 'en', ...args], { env, stdio: 'ignore' });
  screen.on('exit', () => game.kill());
  const xdotool = (...words) => execFileSync('xdotool', words, { env, encoding: 'utf8', timeout: 60_000 }).trim();
  const id = xdotool('search', '--sync', '--onlyvisible', '--name', 'Ochimono - ');
  xdotool('windowfocus', '--sync', id);
  const replays = path.join(home, 'ochimono/replays');
  return {
    env,
    press: (key) => xdotool('key', key),
    screen: (title) => until(() => xdotool('getwindowname', id) === `Ochimono - ${title}`),
    replays: () => fs.readdirSync(replays).map((name) => fs.readFileSync(path.join(replays, name), 'utf8')),
  };
}
