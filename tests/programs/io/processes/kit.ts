import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

Error.stackTraceLimit = 0;
process.noDeprecation = true;

export const folder = realpathSync(mkdtempSync(join(tmpdir(), "processes-")));

export function attempt(work) {
  try {
    console.log(work());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

export function event(emitter, name) {
  return new Promise((resolve) => emitter.once(name, (...args) => resolve(args)));
}

export async function textOf(stream) {
  let text = "";
  for await (const chunk of stream.setEncoding("utf8")) text += chunk;
  return text;
}

/** The arguments that a callback gets. */
export function outcome(start) {
  return new Promise((resolve) => start((...args) => resolve(args)));
}
