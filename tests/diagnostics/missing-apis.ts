const copy = structuredClone([1]);
console.log(copy, "a".localeCompare("b"));
export {};
// error at missing-apis.ts:1:14: structuredClone
// error at missing-apis.ts:2:23: localeCompare
