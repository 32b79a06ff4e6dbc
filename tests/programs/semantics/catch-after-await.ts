// A try block entered after a suspension still catches, and jobs run in spec order.
function parsePort(text: string): number {
  const port = Number(text);
  if (!(port > 0)) throw new RangeError(`bad port ${text}`);
  return port;
}
async function start(text: string): Promise<void> {
  await Promise.resolve();
  try {
    console.log("listening", parsePort(text));
  } catch (e) {
    console.log("refused:", e instanceof RangeError ? e.message : "other");
  } finally {
    await Promise.resolve();
    console.log("finished", text);
  }
}
start("http");
start("8080");
Promise.resolve()
  .then(() => console.log("tick 1"))
  .then(() => console.log("tick 2"));
console.log("sync end");
export {};
