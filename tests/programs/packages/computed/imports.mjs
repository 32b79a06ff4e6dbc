const here = import.meta.url.slice(0, -"/imports.mjs".length);
const short = (text) => text.replaceAll(here, ".").replaceAll(import.meta.dirname, ".");

for (const name of ["one.mjs", "two.cjs", "three.mjs"]) {
  await import(`./pages/${name.toLowerCase()}`).then(console.log, (error) =>
    console.log(error.code, short(error.message)),
  );
}
const importAny = (name, options) => import(name, options).catch((error) => error.code);
console.log(await importAny(here + "/pages/one.mjs"), await importAny("nothing"));
console.log(await importAny("./locale/table.json"), (await importAny("module")).isBuiltin("fs"));
console.log(await importAny("./locale/table.json", { with: { type: "json" } }));
console.log(short(import.meta.resolve("./a b/../c d.txt")), short(import.meta.resolve("wrapped")));
console.log(import.meta.resolve("fs"), import.meta.main, Object.keys(import.meta));
console.log(
  await import.source("./pages/one.mjs").catch((error) => short(`${error.code} ${error}`)),
);
