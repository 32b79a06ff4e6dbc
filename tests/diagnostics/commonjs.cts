console.log(require("./other.cjs"));
// error at commonjs.cts:1:13: `require` is CommonJS
