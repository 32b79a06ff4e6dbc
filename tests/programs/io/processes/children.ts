import { exec, execFile, execSync, spawn } from "node:child_process";
import { AsyncLocalStorage } from "node:async_hooks";
import { promisify } from "node:util";
import { attempt, event, outcome, textOf } from "./kit.ts";

async function lifeOf(child) {
  const log = [];
  for (const name of ["spawn", "exit", "close"])
    child.on(name, (...args) => log.push([name, ...args]));
  child.on("error", (error) => log.push(error.name === "Error" ? error : error.code));
  process.nextTick(() => log.push("tick"));
  await event(child, "close");
  console.log(log, child.exitCode, child.signalCode, child.killed, typeof child.pid, child.kill());
}

async function lives() {
  const child = spawn("sh", ["-c", "echo unread; exit 2"]);
  console.log(Object.keys(child).join(), child.spawnfile, child.spawnargs, child.stdin.readable);
  await lifeOf(child);
  await lifeOf(spawn("no-such-program", ["a"]));
  await lifeOf(spawn("sleep", ["9"], { timeout: 10, killSignal: "sigkill" }));
  await lifeOf(spawn("sleep", ["9"], { signal: AbortSignal.abort() }));
  const victim = spawn("sleep", ["9"], { stdio: "ignore" });
  for (const signal of ["x", 99, {}, 0, 10]) attempt(() => victim.kill(signal));
  console.log(victim.stdio, await event(victim, "exit"));
  const trapping = spawn("sh", ["-c", "trap 'exit 7' TERM; echo; while :; do sleep 0.01; done"]);
  await event(trapping.stdout, "data");
  trapping.kill();
  console.log(await event(trapping, "exit"));
  const leader = spawn("sleep", ["9"], { detached: true });
  process.kill(-leader.pid);
  console.log(await event(leader, "close"), leader.killed);
}

async function pipes() {
  const cat = spawn("cat");
  cat.stdin.write("one");
  console.log(`${await event(cat.stdout, "data")}`, execSync("echo meanwhile").length);
  cat.stdin.end("x".repeat(2e6));
  console.log((await textOf(cat.stdout)).length);

  const source = spawn("printf", ["b\\na\\n"]);
  console.log(await textOf(spawn("sort", { stdio: [source.stdout] }).stdout));
  source.stdout.destroy();

  const sink = spawn("tr", ["a-z", "A-Z"]);
  await event(spawn("echo", ["shared"], { stdio: ["ignore", sink.stdin] }), "close");
  sink.stdin.end("ours");
  console.log(await textOf(sink.stdout));

  const endless = spawn("yes", { stdio: ["ignore", "pipe", "ignore"] });
  await event(endless.stdout, "readable");
  await new Promise((resolve) => setTimeout(resolve, 30));
  console.log(endless.stdout.readableLength < 1e6);
  endless.stdout.destroy();
  console.log((await event(endless, "close"))[0] !== 0);
}

async function collected() {
  const show = async (start) => console.log(await outcome(start));
  await show((done) => exec("echo a; echo b >&2", done));
  await show((done) => exec("echo a; echo b >&2; exit 3", { encoding: "buffer" }, done));
  await show((done) => execFile("no-such-program", ["a"], done));
  await show((done) => execFile("echo", done));
  await show((done) => execFile("echo", { stdio: "ignore", encoding: "hex" }, done));
  await show((done) => execFile("echo", null, null, done));
  await show((done) => exec("echo abcdef", { maxBuffer: 2 }, done));
  await show((done) => exec("exec sleep 9", { timeout: 10 }, done));
  await show((done) => exec("cat", done).stdin.end("input"));
  const controller = new AbortController();
  const aborted = promisify(exec)("exec sleep 9", { signal: controller.signal });
  controller.abort("enough");
  await aborted.catch((error) => console.log(error.name, error.cause, Object.keys(error)));
  console.log(await event(aborted.child, "close"), await promisify(execFile)("echo", ["a"]));
  const storage = new AsyncLocalStorage();
  await storage.run("context", show, (done) => exec("true", () => done(storage.getStore())));
}

export async function children() {
  await lives();
  await pipes();
  await collected();
  // It does not keep us waiting, and ends when we do.
  spawn("cat", { stdio: ["pipe", "ignore", "ignore"] }).unref();
}
