function inner() { return [arguments.callee.caller]; }
function outer() { return [inner(), outer.arguments]; }
console.log(outer(), inner.caller);
// error at running-function.cjs:1:45: the `caller` of a running function
// error at running-function.cjs:2:43: the `arguments` of a running function
