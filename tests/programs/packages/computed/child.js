var exports = module.exports;
exports.id = module.id === __filename;
exports.parent = [module.parent === require.main, module.parent.loaded, arguments.length];
exports.viaModule = module.require("./locale/en");

const load = (name) => require(name);
console.log(
  require("./redirected/index.js"),
  require("./redirected/real.js"),
  load("./redirected"),
);
