// Paths that a system could take for others. Only harmless calls are given the empty one.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";

function codeOf(action: () => unknown): unknown {
  try {
    return action();
  } catch (error) {
    return (error as { code: string }).code;
  }
}

const start = process.cwd();
const root = fs.mkdtempSync(path.join(os.tmpdir(), "nts-"));
process.chdir(root);
fs.mkdirSync("far/inner", { recursive: true });
fs.writeFileSync("which", "near");
fs.writeFileSync("far/which", "far");

console.log(
  fs.existsSync(""),
  codeOf(() => fs.statSync("")),
  codeOf(() => fs.lstatSync("")),
  codeOf(() => fs.readdirSync("")),
  codeOf(() => fs.readFileSync("")),
  codeOf(() => fs.mkdirSync("")),
);
console.log(fs.readFileSync("far/inner/../../which", "utf8"), fs.readdirSync("far/inner/.."));

// Windows does read `..` as text, so these are not tried there.
function onPosix(action: () => unknown, expected: string): boolean {
  return process.platform === "win32" || codeOf(action) === expected;
}
if (process.platform !== "win32") fs.symlinkSync("far/inner", "link");
console.log(
  onPosix(() => fs.readFileSync("link/../which", "utf8"), "far"),
  onPosix(() => fs.readFileSync("absent/../which"), "ENOENT"),
  onPosix(() => fs.readFileSync("which/../which"), "ENOTDIR"),
  onPosix(() => fs.unlinkSync("which/"), "ENOTDIR"),
);

process.chdir(start);
fs.rmSync(root, { recursive: true });
