import type { Random } from "../random.ts";
import { attempt, damage, jumble } from "./inputs.ts";

// These are only ever parsed.
const SCHEMES =
  "http:// https:// HTTP:\\\\ ws:/ ftp: file:// file: file:/// x:// x: x:/ blob:http:// // /".split(
    " ",
  );
const USERS = ["", "", "", "u@", "u:p@", ":@", "é:%40@@"];
const LABELS =
  "a|example|B|.|.|.test|0|1|255|256|0x1F|017|4294967295|-|_|%41|%2e|é|ß|Ａ|。|\u00ad|xn--|xn--9ca".split(
    "|",
  );
const ADDRESSES = "0|1|ffff|00a|12345|:|:|::|1.2.3.4|.|g".split("|");
const PORTS = ["", "", "", ":", ":80", ":443", ":021", ":65535", ":65536", ":x"];
const SEGMENTS = [..."///\\.ab ;=|^`{}<>\"'é😀%", "..", "%2e", "%2E.", "%zz", "C:", "c|", "\ud800"];
const QUERY = [..."ab==&&+ ?'\"é%", "%41", "%ff", "%e2%82"];
const DEBRIS = [..."/\\:@?#[]%. \t\n\0\x7f", ""];
const BASES = [
  undefined,
  undefined,
  "http://example.test/a/b?q#f",
  "file:///C:/a/b",
  "x://h/a/b",
  "x:opaque",
];
const PARTS = [
  "protocol",
  "username",
  "password",
  "host",
  "hostname",
  "port",
  "pathname",
  "search",
  "hash",
] as const;

function host(random: Random): string {
  const name = random.chance(0.2) ? `[${jumble(random, 6, ADDRESSES)}]` : jumble(random, 4, LABELS);
  return name + random.pick(PORTS);
}

function anyUrl(random: Random): string {
  const start = random.chance(0.8)
    ? `${random.pick(SCHEMES)}${random.pick(USERS)}${host(random)}/`
    : "";
  const rest = ["?", "#"].map((mark) =>
    random.chance(0.4) ? mark + jumble(random, 5, QUERY) : "",
  );
  const text = start + jumble(random, 6, SEGMENTS) + rest.join("");
  return random.chance(0.3) ? damage(random, text, DEBRIS) : text;
}

function describe(url: URL): unknown[] {
  return [
    url.href,
    url.origin,
    url.host,
    url.pathname,
    url.search,
    url.hash,
    String(url.searchParams),
  ];
}

export function urls(random: Random): unknown[] {
  const [text, base, part] = [anyUrl(random), random.pick(BASES), random.pick(PARTS)];
  const value = random.pick([
    host(random),
    random.pick(SCHEMES),
    jumble(random, 3, SEGMENTS),
    `${random.below(7e4)}`,
  ]);
  const results = attempt(() => {
    const url = new URL(text, base);
    const before = describe(url);
    // Node aborts if it is to change a URL whose own text it cannot parse.
    if (URL.canParse(url.href)) url[part] = value;
    return [before, describe(url)];
  });
  return [text, base, part, value, results];
}
