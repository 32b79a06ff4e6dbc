export const hex = (text) => Buffer.from(text, "hex");
export const join = (...pieces) => Buffer.concat(pieces);

/** "hello", as `gzip` writes it. */
export const HELLO = hex("1f8b0800000000000003cb48cdc9c9070086a6103605000000");

export function describe(error) {
  return `${error.name} ${error.code} ${error.errno} ${error.message}`;
}

export async function run(topic, cases) {
  console.log(`-- ${topic}`);
  for (const [index, work] of cases.entries()) {
    try {
      console.log(index, await work());
    } catch (error) {
      console.log(index, describe(error));
    }
  }
}

export function randomFrom(seed) {
  return (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return (seed >>> 8) % limit;
  };
}

/** Noise, with repeats from near and far. */
export function sample(below, size) {
  const bytes = Buffer.alloc(size);
  for (let at = 0; at < size;) {
    const from = below(at + 1);
    if (below(4) === 0) at += bytes.copy(bytes, at, from, Math.min(at, from + below(40)));
    else bytes[at++] = below(256);
  }
  return bytes;
}

/** Writes the bytes in random pieces, and gives all the output. */
export async function inPieces(below, stream, bytes, between = () => {}) {
  const output = stream.toArray();
  for (let at = 0; at < bytes.length;) {
    stream.write(bytes.subarray(at, (at += 1 + below(below(2) ? 9 : 3000))));
    await between();
  }
  stream.end();
  return Buffer.concat(await output);
}
