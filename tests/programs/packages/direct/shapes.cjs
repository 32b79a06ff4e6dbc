"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const inner = { value: 2 };
function __exportStar(from, to) {
  Object.assign(to, from);
}
exports.assigned = module.exports["quoted name"] = 1;
Object.defineProperty(exports, "forwarded", {
  enumerable: true,
  get: function () {
    return inner.value;
  },
});
Object.defineProperty(exports, "computed", { enumerable: true, get: () => 3 });
__exportStar(require("./counter.cjs"), exports);
exports.default = "not the default";
if (inner.value > 2) exports.never = 4;
