import path, { join, posix, win32 } from "node:path";
import windows from "node:path/win32";

console.log(path === posix, windows === win32, win32.posix === path, path.sep, win32.delimiter);
console.log(join("/a", "b/../c/", "./d.txt"), path.parse("/home/user/.profile.old"));
console.log(win32.resolve("C:\\a", "d:b", "D:\\c", "..\\e"), win32.parse("\\\\server\\share\\x.y"));
console.log(
  path.format({ root: "/", name: "a", ext: "txt" }),
  win32.format({ dir: "C:\\a", base: "b" }),
);
for (const misuse of [() => join("a", 1), () => path.resolve(null), () => path.format("a")]) {
  try {
    misuse();
  } catch (error) {
    console.log(String(error), error instanceof TypeError);
  }
}

// Seeded paths, with a digest of each function's answers.
let seed = 7;
function below(limit) {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return Math.floor((seed / 2 ** 32) * limit);
}
const PIECES = ["/", "/", "\\", "\\", ".", "..", "a", "B", "b", "C:", "d:", ".x", "?", "CON:"];
function somePath() {
  let text = "";
  for (let count = below(8); count > 0; count--) text += PIECES[below(PIECES.length)];
  return text;
}
function digest(name, answer) {
  let hash = 0;
  for (let i = 0; i < 300; i++) {
    const text = `${answer()}|`;
    for (let k = 0; k < text.length; k++) hash = (Math.imul(hash, 31) + text.charCodeAt(k)) | 0;
  }
  console.log(name, hash);
}
for (const [style, root] of [
  [posix, "/"],
  [win32, "C:\\"],
]) {
  const rooted = () => root + somePath().replaceAll(":", "");
  digest("normalize", () => style.normalize(somePath()));
  digest("join", () => style.join(somePath(), somePath(), somePath()));
  digest("resolve", () => style.resolve(root, rooted(), somePath().replaceAll("d:", "")));
  digest("relative", () => style.relative(rooted(), rooted()));
  digest("isAbsolute", () => style.isAbsolute(somePath()));
  digest("dirname", () => style.dirname(somePath()));
  digest("basename", () => style.basename(somePath(), somePath().slice(0, 2)));
  digest("extname", () => style.extname(somePath()));
  digest("parse", () => Object.values(style.parse(somePath())));
  digest("toNamespacedPath", () => style.toNamespacedPath(rooted()));
}
