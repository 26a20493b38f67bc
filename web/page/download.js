/** Returns the file's bytes. `onProgress` is told how many have arrived, after any compression has been undone. */
export async function download(address, onProgress = () => {}) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.url}: the host answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    length += part.value.length;
    onProgress(length);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
