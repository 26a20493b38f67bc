// One browser and one plain file server for the tests of a file. The site lies under a sub-path, as it may on any host.
import path from 'node:path';
import { after } from 'node:test';
import { desktop, freshContext, launch, openGame, serveFolder, site } from './harness.js';

const server = await serveFolder(path.dirname(site));
export const browser = await launch().catch(async (error) => {
  await server.stop();
  throw error;
});
export const address = `${server.address}web/`;
after(() => Promise.all([browser.close(), server.stop()]));

export const addressOf = (query) => `${address}?${new URLSearchParams(query)}`;

/** The game in a context of its own. `query` can start a match. */
export async function open(t, query = {}, options = desktop) {
  return openGame(await freshContext(t, browser, options), addressOf(query));
}
