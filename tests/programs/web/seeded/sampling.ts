let seed = 1;
export const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
export const pick = (list) => list[below(list.length)];
export const some = (list, most) => Array.from({ length: below(most) }, () => pick(list));

export function outcome(action) {
  try {
    return action();
  } catch (error) {
    return `${error.name} ${error.code} ${error.message}`;
  }
}

/** Prints a digest of many seeded cases, or with an argument every case. */
export function sample(name, makeCase) {
  let digest = 0;
  for (let i = 0; i < (process.argv[2] ? 20000 : 150); i++) {
    const line = JSON.stringify(makeCase(), (_, value) =>
      typeof value === "bigint" ? `${value}n` : value,
    );
    if (process.argv[2]) console.log(name, line);
    for (let at = 0; at < line.length; at++) digest = (digest * 31 + line.charCodeAt(at)) | 0;
  }
  console.log(name, digest);
}
