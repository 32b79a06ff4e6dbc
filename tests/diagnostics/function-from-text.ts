console.log(new Function("return 1")());
// error at function-from-text.ts:1:13: Function
