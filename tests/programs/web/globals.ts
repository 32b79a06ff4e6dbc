import { randomBytes, randomFillSync, randomInt, randomUUID, webcrypto } from "node:crypto";
import { performance as clock } from "node:perf_hooks";
import { markAsUncloneable } from "node:worker_threads";

function outcome(action: () => unknown): unknown {
  try {
    return action();
  } catch (error) {
    return `${error.name} ${error.code} ${error.message}`;
  }
}

const url = new URL("../c d?x=1&y=é#top", "https://user@Bücher.example:443/a/b/");
url.searchParams.append("z", "a b");
console.log(url, `${url}`, JSON.stringify({ url }), url.searchParams.keys());
url.search = "?only=1";
console.log(
  url.searchParams,
  new URLSearchParams({ a: "1" }),
  new URLSearchParams([["b", "2"]]).size,
);
console.log(
  outcome(() => new URL("nowhere")),
  outcome(() => new URLSearchParams([[1]])),
);
console.log(
  Buffer.from("héllo").toString("base64"),
  Buffer.from("0102", "hex").readUInt16BE(0),
  atob("aGk="),
);

const uuid = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
console.log(uuid.test(crypto.randomUUID()), randomUUID() !== randomUUID(), webcrypto === crypto);
const filled = randomFillSync(new Uint32Array(300), 1, 298);
console.log(filled[0], filled[299], new Set(filled).size > 290, randomBytes(5).length);
console.log(
  new Set(crypto.getRandomValues(new BigUint64Array(9))).size,
  outcome(() => crypto.getRandomValues(new Float32Array(1))),
);
console.log(
  [...new Set(Array.from({ length: 200 }, () => randomInt(3, 6)))].sort(),
  outcome(() => randomInt(2, 2)),
);
console.log(clock === performance, navigator.userAgent, navigator.hardwareConcurrency > 0);

const names = ["Zoë", "zoe", "item 10", "item 2", "Émile", "eve", "Adam"];
const collator = Intl.Collator("en", { numeric: true, sensitivity: "base" });
console.log(
  names.toSorted((a, b) => a.localeCompare(b, "en")),
  names.toSorted(collator.compare),
);
console.log(
  collator.resolvedOptions(),
  collator instanceof Intl.Collator,
  "İß".toLocaleUpperCase("de-DE"),
);
console.log(
  [1234.5678, 10n ** 9n, new Date(1e12)].toLocaleString("en-US"),
  new Float32Array([1e4]).toLocaleString("en"),
);
console.log(outcome(() => new Intl.Collator("en", { sensitivity: "loud" })));

// What is not implemented must be refused, never approximated.
function isExactOrRefused(action: () => unknown, expected: unknown): boolean {
  const result = outcome(action);
  return result === expected || `${result}`.includes("is not implemented for");
}
// A constant would fail the build.
const computed = (text: string): any => [...text].join("");
console.log(
  isExactOrRefused(() => (1234.5).toLocaleString(computed("de-DE")), "1.234,5"),
  isExactOrRefused(() => (1234.5).toLocaleString("en", { notation: computed("compact") }), "1.2K"),
  isExactOrRefused(() => "ä".localeCompare("z", computed("sv")), 1),
  isExactOrRefused(() => "côte".localeCompare("coté", computed("fr-CA")), -1),
  isExactOrRefused(
    () => [...new Intl.Segmenter("en", { granularity: computed("word") }).segment("ab")].length,
    1,
  ),
  isExactOrRefused(() => "i".toLocaleUpperCase(computed("tr")), "İ"),
  isExactOrRefused(
    () => new Date(1e9).toLocaleString("en", { dayPeriod: computed("long") }),
    "in the afternoon",
  ),
  isExactOrRefused(
    () => new Date(1e9).toLocaleString("en", { year: "numeric", day: "numeric" }),
    "1970 (day: 12)",
  ),
);

const { DateTimeFormat } = Intl;
const legacy = DateTimeFormat.call(Object.create(DateTimeFormat.prototype), "en");
console.log(Object.getOwnPropertySymbols(legacy), legacy.format(0), DateTimeFormat("en"));
console.log(
  outcome(() => legacy.format(NaN)),
  outcome(() => legacy.formatToParts(0)),
  outcome(() => DateTimeFormat("en", { dateStyle: "full", hour: "numeric" })),
  DateTimeFormat("en", { era: "short", timeZone: "-23:59" }).format(-8.64e15),
);

for (const marked of [{}, new (class Point {})(), [1], new Map()]) {
  markAsUncloneable(marked);
  console.log(outcome(() => structuredClone(marked)));
}

for (const href of ["x:/p", "x:/.//p", "x://h//p"]) {
  console.log(Object.assign(new URL(href), { hostname: "" }).href);
}
