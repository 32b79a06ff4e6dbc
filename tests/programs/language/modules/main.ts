// Live bindings, cycles, re-exports, namespace objects and JSON, with nothing asynchronous.
import process, { argv } from "node:process";
import anonymous, { count, increment, "odd name" as odd, Shape } from "./counter.ts";
import * as all from "./barrel.ts";
import "./cycle-a.ts";
import settings from "./settings.json" with { type: "json" };
import type { Unused } from "./never-evaluated.ts";
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

increment();
console.log(
  count,
  all.count,
  all.renamed(),
  all.counter.count,
  odd,
  anonymous.name,
  settings as Unused,
);
console.log(
  all.receiver() === all,
  all.missing,
  all.ambiguous,
  new (class extends Shape {})().sides,
);
console.log(all, Object.keys(all), "count" in all, Object.getOwnPropertyDescriptor(all, "count"));
for (const action of [
  () => (count = 1),
  () => (all.count = 1),
  () => (all.added = 1),
  () => delete all.count,
])
  console.log(attempt(action));
console.log(
  process === globalThis.process,
  argv === process.argv,
  import.meta.main,
  import.meta === import.meta,
);
console.log(
  import.meta.url.endsWith("/modules/main.ts"),
  import.meta.filename === import.meta.dirname + "/main.ts",
);
