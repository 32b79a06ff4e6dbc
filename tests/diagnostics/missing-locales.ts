const GERMAN = "de-DE";
console.log((1234.5).toLocaleString(GERMAN));
console.log((1234.5).toLocaleString("en-US", { style: "currency", currency: "JPY" }));
console.log("a".localeCompare("b", "sv"), "a".localeCompare("b", "de"));
console.log(new Intl.DateTimeFormat("en", { dayPeriod: "long" }));
export {};
// error at missing-locales.ts:2:22: the locale "de-DE"
// error at missing-locales.ts:3:22: the option currency: JPY
// error at missing-locales.ts:4:17: the locale "sv"
// error at missing-locales.ts:5:13: the option dayPeriod: long
