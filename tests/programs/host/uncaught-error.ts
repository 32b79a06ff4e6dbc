// Microtasks get a few turns before a module's error ends the program; ticks and timers get none.

process.on("exit", (code) => console.log("exit", code));
process.nextTick(() => console.log("never"));
setTimeout(() => console.log("never"), 0);
void (async () => {
  for (let turn = 0; turn < 9; turn++) console.log(await turn);
})();
throw new RangeError("out of range");
