// Mastra makes an id for every event and span. Asking the host for each one's bytes is slow.
const getRandomValues = crypto.getRandomValues.bind(crypto);
const pool = new Uint8Array(4096);
const maxPooled = 64;
let left = 0;

function takeBytes(count: number): Uint8Array {
  if (left < count) left = getRandomValues(pool).length;
  return pool.subarray(left - count, (left -= count) + count);
}

const hex = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** Browsers also withhold their own on plain HTTP, which is how a classroom reaches a laptop. */
function randomUUID(): string {
  const bytes = takeBytes(16);
  let id = "";
  for (let index = 0; index < 16; index++) {
    let byte = bytes[index] ?? 0;
    if (index === 6) byte = 0x40 | (byte & 0x0f);
    if (index === 8) byte = 0x80 | (byte & 0x3f);
    if (index >= 4 && index <= 10 && index % 2 === 0) id += "-";
    id += hex[byte];
  }
  return id;
}

export const pooledRandom = {
  randomUUID,
  getRandomValues(array: Uint8Array<ArrayBuffer>): Uint8Array {
    if (!(array instanceof Uint8Array) || array.length > maxPooled) return getRandomValues(array);
    array.set(takeBytes(array.length));
    return array;
  },
};
