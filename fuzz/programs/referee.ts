import { stripTypeScriptTypes } from "node:module";
import { setImmediate } from "node:timers/promises";
import * as vm from "node:vm";
import { PRINT } from "../grammar/core.ts";
import type { Flavour } from "../grammar/flavours.ts";
import { sourceOf } from "./generator.ts";
import type { Tree } from "./tree.ts";

const LONGEST_TRACE = 50_000;
const PATIENCE_MS = 2000;

/** A program that ends well in Node, and what it prints there. */
export interface Program {
  tree: Tree;
  flavour: Flavour;
  source: string;
  expected: string;
}

/** Runs the program in Node. Gives the reason if it is no fit test: it fails, runs on, or meets a limit. */
export async function referee(tree: Tree, flavour: Flavour): Promise<Program | string> {
  const source = sourceOf(tree, flavour);
  const isModule = flavour.extension === ".ts";
  try {
    // In a block, as it is in a batch, since that changes what a sloppy function declaration means.
    const script = isModule ? `"use strict"; { ${stripTypeScriptTypes(source)} }` : `{ ${source} }`;
    const expected = await traceOf(script);
    // It may stand for a limit of the stack or of a string, which differs from one engine to another.
    return expected.includes("RangeError") ? "a RangeError" : { tree, flavour, source, expected };
  } catch (error) {
    return `uncaught ${String(error)}`;
  }
}

/** A fresh realm costs a hundredth of a fresh process, and keeps patched built-ins apart as well. */
async function traceOf(script: string): Promise<string> {
  let trace = "";
  const realm = vm.createContext(vm.constants.DONT_CONTEXTIFY, { microtaskMode: "afterEvaluate" });
  realm.console = {
    log(line: string): void {
      if (trace.length <= LONGEST_TRACE)
        trace += `${line.slice(0, LONGEST_TRACE).toWellFormed()}\n`;
    },
  };
  await withoutUnhandledRejections(() =>
    vm.runInContext(`${PRINT}(function () { ${script} })();`, realm, { timeout: PATIENCE_MS }),
  );
  if (trace.length > LONGEST_TRACE) throw new Error("the trace is too long");
  return trace;
}

let turn: Promise<unknown> = Promise.resolve();

/** Node reports a rejection to the whole process, so programs take turns. */
function withoutUnhandledRejections(run: () => void): Promise<void> {
  const result = turn.then(async () => {
    let rejected = false;
    const listener = (): void => void (rejected = true);
    process.on("unhandledRejection", listener);
    try {
      run();
    } finally {
      await setImmediate();
      process.off("unhandledRejection", listener);
    }
    if (rejected) throw new Error("a rejection is not handled");
  });
  turn = result.catch(() => {});
  return result;
}
