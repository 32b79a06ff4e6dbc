// Parsing is the only way in which this program makes a bigint, and the analysis must notice it.
const parsed = BigInt(process.argv.length + "1");
console.log(`${parsed}`, typeof parsed, parsed * parsed);
