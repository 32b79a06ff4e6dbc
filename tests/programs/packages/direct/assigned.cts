import counter = require("./counter.cjs");
export = { late: later(), count: counter.count };
function later(): string {
  return "typed";
}
