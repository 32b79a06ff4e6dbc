async function load(): Promise<void> {
  await null;
  throw new TypeError("nobody catches this");
}

setTimeout(() => console.log("never"), 0);
void load();
console.log("started");
