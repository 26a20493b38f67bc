// Each game is played with keys, and with a finger on a phone. The native program then judges the saved replay.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { checkNatively, phone, phoneOnItsSide, root, until } from './harness.js';
import { open } from './static_site.js';

/** Three rounds of keys or taps, with time for a piece to land after each. */
const thrice = (act) => async (tab) => {
  for (let round = 0; round < 3; ++round) {
    await act(tab);
    await tab.wait(0.5);
  }
};
const pressing =
  (...keys) =>
  (tab) =>
    tab.press(...keys);
const tapping =
  (...labels) =>
  async (tab) => {
    for (const label of labels) await tab.tap(label);
  };

// Swapping the third gem of the top row with the one below it makes a line.
const gems = ['11275241', '52176263', '75455616', '61124574', '17711362', '63113353', '25451434', '73663574'];
const gemAt = (column, row) => ({ x: 0.08 + 0.12 * column, y: 0.372 + 0.0537 * row });
const foxes = ['RRRRRRRR', 'RRRRRRRRR', 'RRRRRRRR', 'RRRRRRR', 'RRRRRR', 'RRR'];
const hasScored = (tab) =>
  until(async () => {
    const texts = (await tab.captions()).map(({ text }) => text);
    return Number(texts[texts.indexOf('Score') + 1]) > 0;
  });

const games = [
  {
    query: { game: 'sixball', mode: 'versus' },
    ready: 'Go!',
    keys: thrice(pressing('ArrowLeft', 'x', 'Space')),
    finger: thrice(tapping('[left]', '[turn right]', '[drop]')),
    least: { moves: 2 },
  },
  {
    query: { game: 'tetromino', mode: 'marathon' },
    ready: 'Go!',
    keys: thrice(pressing('ArrowLeft', 'x', 'Space')),
    finger: thrice((tab) => tab.drag({ x: 0.4, y: 0.3 }, { x: 0.4, y: 0.5 }, { x: 0.4, y: 0.75 })),
    least: { moves: 3, score: 60 },
  },
  {
    query: { game: 'chain', mode: 'puzzle' },
    ready: 'Go!',
    // The first puzzle, solved.
    keys: pressing('x', 'Space'),
    finger: tapping('[turn right]', '[drop]'),
    ends: true,
    least: { moves: 1, score: 360 },
  },
  {
    query: { game: 'match3', mode: 'zen', position: JSON.stringify({ field: gems }) },
    ready: 'Score',
    keys: pressing(
      ...Array(4).fill('ArrowUp'),
      ...Array(4).fill('ArrowLeft'),
      'ArrowRight',
      'ArrowRight',
      'Space',
      'ArrowDown',
    ),
    finger: (tab) => tab.drag(gemAt(2, 0), gemAt(2, 1)),
    after: hasScored,
    least: { score: 50 },
  },
  {
    query: { game: 'dungeon', option: 'hero=1' },
    ready: 'Dig',
    keys: thrice(pressing('ArrowRight')),
    finger: thrice((tab) => tab.tap({ x: 0.56, y: 0.68 })),
    least: { moves: 3 },
  },
  {
    query: { game: 'link', mode: 'untimed', position: JSON.stringify({ rows: foxes }) },
    ready: 'Score',
    keys: pressing('Space', 'ArrowDown', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'Space'),
    finger: (tab) => tab.drag(...[0.25, 0.35, 0.45, 0.55, 0.65, 0.75].map((x) => ({ x, y: 0.65 }))),
    after: hasScored,
    least: { moves: 1, score: 450 },
  },
  {
    query: { game: 'sevens', mode: 'deal' },
    ready: /^Your turn/,
    keys: pressing('Space'),
    // The hand is drawn after the table, and both of its sixes can be laid.
    finger: tapping('6'),
    // A move counts when the turn has gone round.
    async after(tab) {
      await until(async () => !(await tab.captions()).some(({ text }) => text.startsWith('Your turn')));
      await tab.find(/^Your turn/);
    },
    least: { moves: 1 },
  },
];

async function play(t, game, act, options) {
  const tab = await open(t, { ...game.query, seed: 1 }, options);
  // A match that is left within the length of a countdown keeps no replay.
  const longEnough = tab.wait(2.3);
  await tab.find(game.ready);
  await act(tab);
  await game.after?.(tab);
  await longEnough;
  if (game.ends) {
    await tab.screen('Results');
  } else {
    await tab.tap('[pause]');
    await tab.tap('Leave the match');
  }
  const replay = await until(async () => (await tab.replays())[0]);
  const [seat] = checkNatively(replay).result.seats;
  assert.deepEqual([seat.game, seat.player], [game.query.game, 'human']);
  for (const [key, least] of Object.entries(game.least))
    assert.ok(seat[key] >= least, `${act === game.keys ? 'keys' : 'finger'}: ${key} is ${seat[key]}`);
}

for (const game of games) {
  test(`${game.query.game} is played with keys and with a finger`, (t) =>
    Promise.all([play(t, game, game.keys), play(t, game, game.finger, phone)]));
}

test('a phone on its side goes from the title to a game with taps alone', async (t) => {
  const tab = await open(t, {}, phoneOnItsSide);
  await tab.tap('Play');
  await tab.screen('How to play');
  await tab.tap('Play');
  const [left, drop] = [await tab.find('[left]'), await tab.find('[drop]')];
  assert.ok(left.x < 0.1 && drop.x > 0.9, 'the controls are under the thumbs');
});

test('a hint costs the record, and a review leads back into the puzzle', async (t) => {
  const tab = await open(t, { game: 'chain', mode: 'puzzle', seed: 1 });
  await tab.find('Go!');
  await tab.tap('[bulb]');
  await tab.find('Hint used: no record');
  // The first puzzle needs a turn.
  await tab.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'Space');
  await tab.screen('Results');
  await tab.tap('Review');
  await tab.find('Better');
  await tab.tap('Take over from here');
  await tab.find(/^Your move/);
  await tab.press('x', 'Space');
  await tab.find('Taken over: no record');
});

test('the pinned replays of every game give the hashes of the native program', async (t) => {
  const tab = await open(t);
  const folder = path.join(root, 'tests/data');
  const seen = new Set();
  for (const name of fs.readdirSync(folder).filter((each) => each.startsWith('replay-'))) {
    const text = fs.readFileSync(path.join(folder, name), 'utf8');
    const { ticks, hash, result } = checkNatively(text);
    assert.deepEqual(
      await tab.page.evaluate((replay) => window.ochimono.checkReplay(replay), text),
      { ticks, hash },
      name,
    );
    for (const seat of result.seats) seen.add(seat.game);
  }
  assert.deepEqual([...seen].sort(), games.map((game) => game.query.game).sort());
});

test('a link cannot run a program', async (t) => {
  const tab = await open(t, { game: 'sixball', players: 'human,exec:true' });
  await tab.find(/a browser cannot run the program "true"/);
  await tab.screen('Title');
});
