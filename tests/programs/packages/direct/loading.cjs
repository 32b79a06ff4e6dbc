console.log(this === exports, this === module.exports, typeof require, typeof module, new.target);
console.log(require.main === module, __filename === __dirname + "/loading.cjs");
console.log(require("./cycle-a.cjs"), require("./umd.cjs"), require("./assigned.cts"));

globalThis.attempts = 0;
const results = [];
for (let i = 0; i < 4; i++) {
  try {
    results.push(require("./flaky.cjs"));
  } catch (error) {
    results.push(error);
  }
}
console.log(
  results.map((result) => result.attempt()),
  results[2] === results[3],
);
console.log(results[0].attempt === results[1].attempt);

try {
  require("./optional.cjs");
} catch (error) {
  console.log(error.code, error.message.replaceAll(__dirname, "."), error.requireStack.length);
}
try {
  require("legacy/broken.js");
} catch (error) {
  console.log(error.name);
}
try {
  require("legacy/broken.json");
} catch (error) {
  console.log(error.name, error.message.includes("broken.json: "));
}
if (globalThis.attempts < 0) require("legacy/broken.js");
if (globalThis.attempts > 0) return;
console.log("not reached");
