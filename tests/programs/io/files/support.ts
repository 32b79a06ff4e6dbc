import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { format } from "node:util";

export const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "nts-files-")));
process.umask(0o22);

export function plain(value) {
  if (!(value instanceof Error)) return value;
  const { name, code, errno, syscall, path, dest, message } = value;
  return [name, code, errno, syscall, path, dest, message].join("|");
}

export function show(...values) {
  console.log(format(...values.map(plain)).replaceAll(root, "ROOT"));
}

export async function attempt(...actions) {
  for (const action of actions) {
    try {
      show(await action());
    } catch (error) {
      show("fails", error);
    }
  }
}

export const text = (path) => fs.readFileSync(path, "utf8");
