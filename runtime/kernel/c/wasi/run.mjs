// Runs a program that nts built for wasm32-wasi: node run.mjs PROGRAM.wasm [ARGUMENTS...]
// The program has this process's files, environment and standard streams, as an executable would.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { isMainThread, Worker, workerData } from "node:worker_threads";

/** Only a worker can be given a stack large enough for deep recursion. */
const STACK_MEGABYTES = 64;

async function runModule({ args, env }) {
  const { WASI } = await import("node:wasi");
  const wasi = new WASI({ version: "preview1", args, env, preopens: { "/": "/" } });
  const module = new WebAssembly.Module(readFileSync(args[0]));
  process.exit(wasi.start(new WebAssembly.Instance(module, wasi.getImportObject())));
}

/** It takes TZ out of this process's environment. */
function machineZone() {
  delete process.env.TZ;
  return new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
}

function startWorker(file, programArguments) {
  const env = {
    ...process.env,
    PWD: process.cwd(),
    NTS_WASI_STACK: String(STACK_MEGABYTES * 2 ** 20),
    NTS_WASI_ZONE: machineZone(),
  };
  const worker = new Worker(new URL(import.meta.url), {
    workerData: { args: [resolve(file), ...programArguments], env },
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
    // The module uses the descriptors itself. The worker's streams carry only Node's warning about WASI.
    stdout: true,
    stderr: true,
    trackUnmanagedFds: false,
  });
  worker.on("error", (error) => console.error(`${file}: ${error.message}`));
  worker.on("exit", (code) => (process.exitCode = code));
}

if (!isMainThread) {
  await runModule(workerData);
} else if (process.argv.length > 2) {
  startWorker(process.argv[2], process.argv.slice(3));
} else {
  console.error("usage: node run.mjs PROGRAM.wasm [ARGUMENTS...]");
  process.exitCode = 2;
}
