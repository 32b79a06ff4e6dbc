// CommonJS that uses only literal requires and `exports`, as ES modules see it.
import { createRequire as makeRequire } from "node:module";
import counter, { count, increment } from "./counter.cjs";
import * as shapes from "./shapes.cjs";
import * as literal from "./literal.cjs";
import data from "./data.json" with { type: "json" };
import "./loading.cjs";
import dual, { from } from "dual";
import deep from "dual/features/deep/one";
import legacy from "legacy";
import detected from "legacy/detected.js";

increment();
console.log(count, counter.count, shapes, Object.keys(literal));
console.log(dual, from, deep, legacy, detected);

const load = makeRequire(import.meta.url);
console.log(load("./data.json") === data, data, load("dual"), load("./counter.cjs") === counter);
console.log(load.resolve("./data.json") === import.meta.dirname + "/data.json", load.resolve("fs"));
console.log(load("./plain.mjs"), load("./defaulted.mjs"), load("./chosen.mjs"));
console.log(load("./plain.mjs") === (await import("./plain.mjs")));
console.log((await import("./counter.cjs")).default === counter);

function show(error) {
  const text = JSON.stringify([error.name, error.message, { ...error }]);
  console.log(text.replaceAll(import.meta.dirname, "."));
}
for (const attempt of [
  () => load("./awaiting.mjs"),
  () => load("./circular.mjs"),
  () => load("dual/hidden"),
  () => load("dual/features/private/x"),
  () => load("dual/outside"),
  () => load("dual/gone"),
  () => load("node:nothing"),
  () => import("absent"),
  () => import("./absent.js"),
  () => import("dual/hidden"),
  () => import("#absent"),
  () => import("legacy/needs-absent.js"),
  () => import("./counter.cjs", { with: { type: "json" } }),
]) {
  try {
    console.log("loaded", await attempt());
  } catch (error) {
    show(error);
  }
}
