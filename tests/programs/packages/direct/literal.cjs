const a = 1;
module.exports = { a, b: a, "c d": a, ...require("./counter.cjs"), e: a.f, unseen: a };
