// Files in IndexedDB. Each has a key of its own, so two tabs that pick one name in the same moment both keep theirs.

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openDatabase() {
  const request = indexedDB.open('ochimono', 1);
  request.onupgradeneeded = () => request.result.createObjectStore('files', { keyPath: 'key' });
  const database = await finished(request);
  return { database, files: await finished(database.transaction('files').objectStore('files').getAll()) };
}

/** Hands every file to `takeIn`, and later those that other tabs store. `report` hears how each `store` ends. */
export async function openArchive({ exists, takeIn, complain, report }) {
  const keys = new Map();
  const names = new Map();
  const bind = (name, key) => {
    keys.set(name, key);
    names.set(key, name);
  };

  function freeName(wanted) {
    let name = wanted;
    for (let number = 2; exists(name); ++number) name = wanted.replace(/(\.[^./]*)?$/, `-${number}$1`);
    return name;
  }

  function receive({ key, name, text }) {
    if (!names.has(key)) bind(freeName(name), key);
    takeIn(names.get(key), text);
  }

  const otherTabs = new BroadcastChannel('ochimono files');
  otherTabs.onmessage = (event) => receive(event.data);
  const { database, files = [], refusal } = await openDatabase().catch((error) => ({ refusal: error }));
  if (refusal) complain(refusal);
  files.forEach(receive);

  return {
    /** Null removes the file. */
    store(name, text) {
      if (refusal) throw refusal;
      if (!keys.has(name)) bind(name, `${Date.now()} ${crypto.getRandomValues(new Uint32Array(2)).join(' ')}`);
      const file = { key: keys.get(name), name, text };
      const transaction = database.transaction('files', 'readwrite');
      transaction.onabort = transaction.oncomplete = () => report(name, transaction.error);
      if (text === null) transaction.objectStore('files').delete(file.key);
      else transaction.objectStore('files').put(file);
      // Without this it would wait for the page's next turn, which a closing tab does not get.
      transaction.commit();
      otherTabs.postMessage(file);
    },
  };
}
