const blob = new Blob([]);
console.log(blob, new Intl.NumberFormat());
export {};
// error at missing-apis.ts:1:18: Blob
// error at missing-apis.ts:2:28: Intl.NumberFormat
