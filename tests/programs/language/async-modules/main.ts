// Modules that await run alongside their siblings, and import() evaluates a module once.
import { slow } from "./waits-for-slow.ts";
import "./quick.ts";
import "./plain.ts";
console.log("main", slow);
const [first, second] = await Promise.all([import("./loaded.ts"), import("./loaded.ts")]);
console.log(first, first === second, (await import("./slow.ts")).slow);
const failure = await import("./failing.ts").catch((error) => error);
console.log(failure.message, failure === (await import("./failing.ts").catch((error) => error)));
console.log((await import("node:process")).default === process);

let turn = 0;
const spin = () => ++turn < 20 && Promise.resolve().then(spin);
Promise.resolve().then(spin);
const timed = [import("./leaf.ts"), import("./plain.ts")];
console.log(await Promise.all(timed.map((loading) => loading.then(() => turn))));
