import querystring from "node:querystring";
import url from "node:url";
import { below, outcome, pick, sample, some } from "./sampling.ts";

const schemes = [
  "http:",
  "HTTPS:",
  "file:",
  "ws:",
  "a+b:",
  "mailto:",
  "blob:",
  "javascript:",
  "",
  "",
  " ",
];
const slashes = ["//", "//", "//", "/", "", "///", "\\\\"];
const users = ["", "", "", "u@", "u:p@", ":@", "é:@:%41@"];
const labels = [
  ..."aZ.-_1ßé☃אب١\u0301\u00ad\u200c\u200d。Ａ%",
  "xn--",
  "xn--zca",
  "%41",
  "%C3%A9",
  "क्",
];
const numbers = ["0", "1", "255", "256", "0x7F", "0x", "010", "09", "4294967295", ""];
const groups = ["0", "0", "1", "ffff", "0Ab", "", "12345", "1.2.3.4", "01.2.3.4"];
const ports = ["", "", "", ":", ":80", ":443", ":0080", ":65536", ":1x", ":8"];
const segments = [..."//\\.. a|é\t'^?#@:;\ud800", "..", "%2e", "%2E.", "c:", "C|", "%", "//"];
const fields = [..."&&==+ab é?#\ud800", "%41", "%C3%A9", "%E9", "%", "%2"];

function host() {
  return pick([
    () => "example.com",
    () => pick(["localhost", "", "c:", "a b"]),
    () => some(labels, 5).join(""),
    () => some(numbers, 6).join("."),
    () => `[${some(groups, 10).join(":")}]`,
  ])();
}

const path = () => some(segments, 6).join("");
const absolute = () =>
  pick(schemes) +
  pick(slashes) +
  pick(users) +
  host() +
  pick(ports) +
  pick(["/", "/", ""]) +
  path();
const reference = () => pick([absolute, path, () => pick(schemes) + path()])();
const query = () => some(fields, 9).join("");
const bases = [
  "http://u@h:8/a/b?q#f",
  "file:///C:/d/e",
  "file://h/a",
  "a+b://h",
  "a+b:/p/q",
  "mailto:x@y",
  "a+b:///",
];
const partsOf = (parsed) =>
  parsed && [parsed.href, parsed.origin, parsed.host, parsed.pathname, parsed.search];

sample("parse", () => {
  const args = [reference(), pick([undefined, pick(bases)])];
  return [args, partsOf(URL.parse(...args))];
});
sample("domains", () => {
  const domain = host();
  return [domain, url.domainToASCII(domain), url.domainToUnicode(domain)];
});
sample("setters", () => {
  const base = pick(bases);
  const [part, value] = pick([
    ["protocol", pick(schemes)],
    [pick(["username", "password"]), path()],
    [pick(["host", "hostname"]), host() + pick(ports) + pick(["", path()])],
    ["port", pick(ports).slice(below(2))],
    [pick(["pathname", "search", "hash"]), path()],
  ]);
  const parsed = new URL(base);
  parsed[part] = value;
  return [base, part, value, partsOf(parsed)];
});
sample("params", () => {
  const args = [
    query(),
    pick(["append", "delete", "set", "sort", "getAll", "has"]),
    pick(fields),
    pick(fields),
  ];
  const parsed = new URL("http://h/?" + args[0]);
  const result = parsed.searchParams[args[1]](args[2], args[3]);
  return [args, result, parsed.href, [...new URLSearchParams(args[0])]];
});
sample("querystring", () => {
  const args = [query(), pick([undefined, "a"]), pick([undefined, "b"]), { maxKeys: below(4) }];
  const parsed = querystring.parse(...args);
  return [args, parsed, outcome(() => querystring.stringify(parsed))];
});
sample("legacy-parse", () => {
  const args = [reference(), below(2) === 0, below(2) === 0];
  return [args, outcome(() => Object.values(url.parse(...args)))];
});
sample("legacy-resolve", () => {
  const args = [pick([pick(bases), reference()]), reference()];
  return [args, outcome(() => Object.values(url.resolveObject(...args)))];
});
sample("files", () => {
  const options = { windows: below(2) === 0 };
  const name = pick(options.windows ? ["C:\\", "\\\\host\\"] : ["/"]) + path();
  const address = "file://" + pick(["", "", "h"]) + "/" + path();
  return [
    options,
    name,
    address,
    outcome(() => url.pathToFileURL(name, options).href),
    outcome(() => url.fileURLToPath(address, options)),
    outcome(() => url.fileURLToPathBuffer(address, options).toString("hex")),
  ];
});

console.log(Object.keys(url).join(), Object.keys(querystring).join());
const full = new URL("https://u:p@xn--zca.de:8/a?b=1#c");
console.log(
  url.format(full, { unicode: true, auth: false, fragment: false }),
  url.urlToHttpOptions(full),
);
console.log(
  url.format({
    protocol: "http",
    hostname: "::1",
    port: 8,
    pathname: "a?",
    query: { k: [1, true] },
  }),
);
