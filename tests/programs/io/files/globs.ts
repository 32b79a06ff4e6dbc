import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { attempt, show } from "./support.ts";

const PATTERNS = [
  "*",
  "**",
  "**/*.js",
  "a/**",
  "*/",
  "**/",
  "a/",
  "./a/*",
  "../t/*.js",
  "l/*",
  "*/*.js",
  "l/**",
  "{a,e,z}",
  "**/.*",
  ".h/**/*.js",
  "a//b",
  "!(a)",
  "*.JS",
  "**/b",
  "[1-2].*",
  "[!1].?s",
  "**/*.@(txt|ts)",
  "{1..3}.js",
  "a/**/c/*",
  "",
  "absent/*",
];
const PIECES = [
  "a",
  "b",
  "ab",
  ".",
  ".a",
  "*",
  "?",
  "[ab]",
  "[!a]",
  "[[:alpha:]]",
  "{a,b}",
  "{a,}b",
  "+(a|b)",
  "?(a)b",
  "*(ab)",
  "@(a|b*)",
  "/",
  "/",
  "/**/",
  "é",
];
const NAMES = ["a", "b", "ab", "abab", ".a", "a.a", "ba", "é", "aé"];

/** A line of digits for each of many seeded patterns, one digit a path. */
function randomMatches() {
  let seed = 7;
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const some = (list) => Array.from({ length: pick([1, 1, 2, 3]) }, () => pick(list));
  const paths = [
    ...NAMES,
    ...Array.from({ length: 30 }, () => some(NAMES).join("/") + pick(["", "", "", "/"])),
  ];
  for (let round = 0; round < 60; round++) {
    const pattern = some(PIECES).join("") + pick(["", "", "/**", "/*"]);
    console.log(paths.map((each) => Number(path.matchesGlob(each, pattern))).join(""), pattern);
  }
}

export async function globs() {
  for (const directory of ["t/a/b/c", "t/.h/x", "t/e"])
    fs.mkdirSync(directory, { recursive: true });
  for (const file of ["1.js", "2.ts", ".d.js", "a/3.js", "a/b/4.js", "a/b/c/5.txt", ".h/x/6.js"])
    fs.writeFileSync(`t/${file}`, "");
  fs.symlinkSync("a", "t/l");
  const find = (patterns, exclude) => fs.globSync(patterns, { cwd: "t", exclude }).sort().join(" ");
  for (const pattern of PATTERNS) show(`${pattern}:`, find(pattern));
  await attempt(
    () => find(["*.js", "1.*", `${process.cwd()}/t/*.ts`]),
    () => find("**", ["a/b/**", "*.js"]),
    () => find("**/*.js", (name) => name === "b"),
    () =>
      fs
        .globSync("t/a/*", { withFileTypes: true })
        .map((entry) => `${entry.parentPath} ${entry.name} ${entry.isFile()}`)
        .sort(),
    () => promisify(fs.glob)("t/*.ts"),
    () => Array.fromAsync(fs.promises.glob("t/**/*.txt")),
    () => fs.globSync(1),
    () => fs.globSync([1]),
    () => fs.globSync("*", { exclude: 1 }),
    () => path.matchesGlob("a", 1),
    () => [path.win32.matchesGlob("a\\b", "a/*"), path.posix.matchesGlob("a\\b", "a/*")],
  );
  randomMatches();
}
