// Runs one test in Node, under host.ts. The arguments are the paths of scripts; a module is a URL.

import { readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { constants, runInThisContext, Script, SourceTextModule } from "node:vm";

function stopIfSyntaxError(phase: string, error: unknown): void {
  if (!(error instanceof SyntaxError)) return;
  console.log("test262 driver: SyntaxError in phase " + phase);
  process.exit(0);
}

function parse<T>(make: () => T): T {
  try {
    return make();
  } catch (error) {
    stopIfSyntaxError("PARSE", error);
    throw error;
  }
}

function evaluateScript(filename: string): undefined {
  const options = { filename, importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER };
  parse(() => new Script(readFileSync(filename, "utf8"), options)).runInThisContext();
}

/** Node's loader links and evaluates in one step, so a module ahead of the test tells the two apart. */
async function evaluateModule(url: string): Promise<void> {
  parse(() => new SourceTextModule(readFileSync(new URL(url), "utf8")));
  const mark = "data:text/javascript,process.test262Linked=true";
  const both = `import ${JSON.stringify(mark)}; import ${JSON.stringify(url)};`;
  try {
    await import("data:text/javascript," + encodeURIComponent(both));
  } catch (error) {
    if (!("test262Linked" in process)) stopIfSyntaxError("RESOLUTION", error);
    throw error;
  }
}

const host = stripTypeScriptTypes(readFileSync(new URL("host.ts", import.meta.url), "utf8"));
const start: (evaluate: (name: string) => unknown) => void = runInThisContext(
  `{${host}; runScripts}`,
);
start((name) => (name.startsWith("file:") ? evaluateModule(name) : evaluateScript(name)));
