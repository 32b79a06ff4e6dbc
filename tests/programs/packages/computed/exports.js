// Computed specifiers within a package that has `exports`.
const loadAny = require("./elsewhere/unknown.js");
const subpaths = "plain features/one features/secret features/none lib/hidden.js none".split(" ");

async function show(load) {
  try {
    console.log(await load());
  } catch (error) {
    console.log(error.code);
  }
}

module.exports = async () => {
  console.log(require("mapped"), loadAny(loadAny.table.mentioned));
  for (const subpath of subpaths) {
    await show(() => require("mapped/" + subpath));
    await show(() => loadAny("mapped/" + subpath));
    await show(async () => (await import("mapped/" + subpath)).default);
  }
};
