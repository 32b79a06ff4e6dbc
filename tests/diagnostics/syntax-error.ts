console.log(1 +);
// error at syntax-error.ts:1:16: Expression expected
