import { once } from "node:events";
import fs from "node:fs";
import { attempt, show } from "./support.ts";

/** Systems differ in what else they report, so this waits for one change alone. */
function awaitChange(watcher, wanted, act) {
  return new Promise((resolve) => {
    watcher.on("change", function listener(kind, name) {
      if (`${kind} ${name}` !== wanted) return;
      watcher.off("change", listener);
      resolve(show(kind, name));
    });
    act();
  });
}

async function byEvents() {
  fs.mkdirSync("tree/old", { recursive: true });
  const flat = fs.watch(".", "buffer");
  await awaitChange(flat, "rename a", () => fs.writeFileSync("a", ""));
  await awaitChange(flat, "change a", () => fs.appendFileSync("a", "x"));
  flat.close();
  await once(flat, "close");

  const aborting = new AbortController();
  const seen = [];
  const options = { recursive: true, signal: aborting.signal, ignore: "*.log" };
  const deep = fs.watch("tree", options, (_kind, name) => seen.push(name));
  fs.writeFileSync("tree/old/ignored.log", "");
  await awaitChange(deep, "rename tree-file", () => fs.writeFileSync("tree/tree-file", ""));
  await awaitChange(deep, "rename old/b", () => fs.writeFileSync("tree/old/b", ""));
  await awaitChange(deep, "rename new", () => fs.mkdirSync("tree/new"));
  await awaitChange(deep, "rename new/c", () => fs.writeFileSync("tree/new/c", ""));
  const closed = once(deep, "close");
  aborting.abort();
  await closed;
  show(seen.includes("old/ignored.log"));
  fs.watch(".", { persistent: false });
}

async function byIteration() {
  const aborting = new AbortController();
  const changes = fs.promises.watch("tree/old", { signal: aborting.signal });
  const first = changes.next();
  fs.mkdirSync("tree/old/made");
  show(await first);
  aborting.abort();
  await attempt(() => changes.next());
}

async function byPolling() {
  const watcher = fs.watchFile("polled", { interval: 5 }, (now, before) =>
    show(now.size, before.size, now.isFile()),
  );
  await once(watcher, "change");
  fs.writeFileSync("unseen", "abc");
  fs.linkSync("unseen", "polled");
  await once(watcher, "change");
  fs.unlinkSync("polled");
  await once(watcher, "change");
  fs.unwatchFile("polled");
  await once(watcher, "stop");
}

export async function watching() {
  await byEvents();
  await byIteration();
  await byPolling();
  await attempt(
    () => fs.watch("absent"),
    () => fs.watch(5),
    () => fs.watch(".", { recursive: 1 }),
    () => fs.watch(".", { ignore: 1 }),
    () => fs.watchFile("a"),
    () => fs.promises.watch(".", { overflow: "?" }).next(),
  );
}
