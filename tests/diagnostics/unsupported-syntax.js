with (Math) console.log(PI);
// error at unsupported-syntax.js:1:1: `with` is not supported yet
