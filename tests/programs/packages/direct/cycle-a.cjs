exports.early = true;
exports.seenByB = require("./cycle-b.cjs");
exports.late = true;
