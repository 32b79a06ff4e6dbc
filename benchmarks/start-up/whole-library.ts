// Reaches every built-in, so that building it puts the prebuilt library in the cache.
const globals = globalThis as Record<string, unknown>;
console.log(typeof globals[process.argv[2]]);
