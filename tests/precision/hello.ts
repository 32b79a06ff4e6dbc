// the program lacks: numberToText
// the program lacks: inspect
// the program lacks: regexp
// the program lacks: bigint
// the program lacks: proxy
// the program lacks: runEventLoop
console.log("hello");
export {};
