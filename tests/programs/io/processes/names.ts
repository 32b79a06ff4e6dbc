// @ts-nocheck: some arguments are wrong on purpose.
// No name here leaves the machine.
import dns from "node:dns";
import { lookup } from "node:dns/promises";
import { promisify } from "node:util";
import { attempt, outcome } from "./kit.ts";

const BAD_OPTIONS = [
  5,
  { family: "4" },
  { hints: 1 },
  { hints: "1" },
  { all: 1 },
  { verbatim: 1 },
  { order: "x" },
  "x",
];

export async function names() {
  for (const [host, options] of [
    ["localhost", 4],
    ["::1", 4],
    ["127.0.0.1", { all: true }],
    ["", 6],
    [null, { all: true }],
    ["localhost", { order: "ipv4first", hints: dns.V4MAPPED }],
  ]) {
    console.log(await outcome((done) => dns.lookup(host, options, done)));
    console.log(await lookup(host, options), await promisify(dns.lookup)(host, options));
  }
  const [, all] = await outcome((done) =>
    dns.lookup("localhost", { family: "IPv4", all: true }, done),
  );
  console.log(all[0]);
  await lookup("x".repeat(300)).catch((error) => console.log(error.code, Object.keys(error)));
  for (const options of BAD_OPTIONS) attempt(() => dns.lookup("::1", options, () => {}));
  attempt(() => lookup("::1", { family: "IPv6" }));
  attempt(() => lookup(1));
  attempt(() => dns.lookup("::1"));
  attempt(() => dns.setDefaultResultOrder("x"));
  dns.promises.setDefaultResultOrder("ipv6first");
  console.log(dns.getDefaultResultOrder());
}
