// Builds servers and tools from npm, unchanged, and compares what they do with what they do under Node.
// Usage: node tests/apps/main.ts [PATTERN] [-- OPTIONS OF nts build]

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { answersOf } from "./servers.ts";
import { resultsOf } from "./tools.ts";

const here = import.meta.dirname;
const output = join(here, "../../target/apps");
const tool =
  (...commands) =>
  (program) =>
    resultsOf(program, commands);

const APPS = [
  ["json-service", "../../examples/json-service/server.ts", answersOf],
  ["express", "express.ts", answersOf],
  ["hono", "hono.ts", answersOf],
  [
    "log-stats",
    "../../examples/log-stats/cli.ts",
    tool(
      "tool --help",
      "tool top path access.log",
      "cat access.log | tool top client --json -n 1",
      "tool errors < access.log",
      "tool top size",
      "tool errors absent",
      "tool tpo",
    ),
  ],
  [
    "semver",
    "node_modules/semver/bin/semver.js",
    tool(
      "tool --help",
      "tool -r '^1.2' 1.3.0 2.0.0 1.2.5",
      "tool -i preminor --preid rc 1.2.3",
      "tool x",
    ),
  ],
  [
    "json5",
    "node_modules/json5/lib/cli.js",
    tool(
      "tool --help",
      "tool -s 2 settings.json5",
      "echo '{a:' | tool",
      "tool -o out.json settings.json5 && cat out.json",
    ),
  ],
  [
    "marked",
    "node_modules/marked/bin/marked.js",
    tool(
      "tool --version",
      "tool < page.md",
      "tool -i page.md -o page.html && cat page.html",
      "tool --tokens -s '*a*'",
      "tool -i absent",
    ),
  ],
  [
    "rimraf",
    "node_modules/rimraf/dist/esm/bin.mjs",
    tool(
      "tool --help",
      "mkdir -p a/b && touch a/b/c && tool a",
      "tool --glob '*.y*ml'",
      "echo y | tool -i page.md",
      "tool --wrong",
    ),
  ],
];

const separator = process.argv.includes("--") ? process.argv.indexOf("--") : process.argv.length;
const [pattern = ""] = process.argv.slice(2, separator);
const options = process.argv.slice(separator + 1);

/** These make code from text as they start. The build must say where. */
const REFUSED = [
  ["js-yaml", "node_modules/js-yaml/bin/js-yaml.mjs", /argparse\.js:\d+:\d+: .*`Function`/],
];

function warnings(entry) {
  return spawnSync(join(here, "../../nts"), ["check", entry], { encoding: "utf8" }).stderr;
}

/** The flags that an example's nts.config.ts stands for, and the bytes that it must then fit in. */
const SMALL = { "log-stats": { flags: ["-Os"], mostBytes: 2_000_000 } };

function build(name, entry) {
  const product = join(output, name);
  const { flags = [], mostBytes = Infinity } = SMALL[name] ?? {};
  execFileSync(
    join(here, "../../nts"),
    ["build", entry, "--no-check", "-o", product, ...flags, ...options],
    {
      stdio: "pipe",
    },
  );
  if (options.length === 0 && statSync(product).size > mostBytes)
    throw new Error(`  it has ${statSync(product).size} bytes`);
  return options.includes("jvm") ? ["java", "-jar", product] : [product];
}

async function differences(name, entry, observe) {
  const expected = await observe([process.execPath, entry]);
  const actual = await observe(build(name, entry));
  return expected.flatMap((line, i) =>
    line === actual[i] ? [] : [`  Node: ${line}\n  nts:  ${actual[i]}`],
  );
}

execFileSync(
  "npm",
  ["install", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--silent"],
  { cwd: here },
);
execFileSync(join(here, "../../scripts/prepare-packages.sh"));
mkdirSync(output, { recursive: true });
for (const [name, entry, observe] of APPS.filter(([each]) => new RegExp(pattern).test(each))) {
  const problems = await differences(name, join(here, entry), observe).catch((error) => [
    error.message,
  ]);
  console.log([`${problems.length === 0 ? "ok" : "FAILED"}: ${name}`, ...problems].join("\n"));
  if (problems.length > 0) process.exitCode = 1;
}
for (const [name, entry, warning] of REFUSED.filter(([each]) => new RegExp(pattern).test(each))) {
  const isNamed = warning.test(warnings(join(here, entry)));
  console.log(`${isNamed ? "ok" : "FAILED"}: ${name} does not run, and the build says why`);
  if (!isNamed) process.exitCode = 1;
}
