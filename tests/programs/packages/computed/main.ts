// A CommonJS entry that treats `require` and `module` as values, and computes what it loads.
const Module = require("node:module");
const short = (value) => JSON.stringify(value)?.replaceAll(__dirname, ".");

console.log(short([module.id, module.path, module.filename, module.loaded, module.parent]));
console.log(Object.keys(module), module.paths[0] === __dirname + "/node_modules");
console.log(require.main === module, module instanceof Module, Object.keys(require));
console.log(require("./child.js"), short(module.children.map((child) => [child.id, child.loaded])));

const aliased = require;
for (const name of ["de", "en.js", "nested", "sub/../de", "table", "xx"]) {
  try {
    console.log(aliased("./locale/" + name));
  } catch (error) {
    console.log(error.code, short(error.message), short(error.requireStack));
  }
}
console.log(require(process.argv.length > 9 ? "./absent" : "./locale/de"));
console.log(require(`${__dirname}/locale/${"EN".toLowerCase()}.js`));
console.log(require(`plugin-${"A".toLowerCase()}`), require("wrapped"));

function loadAny(name) {
  return require(name);
}
console.log(loadAny("./child").id, loadAny("module") === Module, loadAny("wrapped"));
for (const bad of ["", 1, "node:nothing", "./nothing"]) {
  try {
    loadAny(bad);
  } catch (error) {
    console.log(error.name, error.code, short(error.message));
  }
}

const path = require.resolve("./state.js");
const first = require(path);
first.next();
delete require.cache[path];
const second = require("./state.js");
console.log(first.next(), second.next(), first.next === second.next, require(path) === second);
require.cache[path] = { exports: "replaced" };
console.log(require("./state.js"), short(Object.keys(require.cache)));

console.log(Module.isBuiltin("node:test"), Module.isBuiltin("test"), Module.builtinModules.length);
console.log(
  Module.createRequire(__dirname + "/locale/")("./de"),
  short(require.resolve.paths("./x")),
);
console.log(process.getBuiltinModule("module") === Module, process.getBuiltinModule("nothing"));
import("./imports.mjs").then(require("./exports.js"));
