// Runs test programs in Node 24 and records what they print (NAME.out) and how they exit (NAME.exit).
// Usage: node scripts/record-answers.ts [FILE_OR_FOLDER...]
import { execFileSync, spawnSync, type SpawnSyncReturns } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";

const root = path.dirname(import.meta.dirname);
const CODE = /(?<!\.d)\.[cm]?[jt]s$/;
/** Node cannot run decorators or `accessor`, so TypeScript has to rewrite them first. */
const NEEDS_TYPESCRIPT = /^\s*(@\w|(static )?accessor )/m;

interface Program {
  entry: string;
  /** The path that the files of answers share, without an extension. */
  stem: string;
}

function findPrograms(at: string): Program[] {
  const main = path.join(at, "main.ts");
  if (fs.existsSync(main)) return [{ entry: main, stem: at }];
  if (fs.statSync(at).isDirectory()) {
    return fs.readdirSync(at).flatMap((name) => findPrograms(path.join(at, name)));
  }
  return CODE.test(at) ? [{ entry: at, stem: at.replace(CODE, "") }] : [];
}

/** Node ignores a tsconfig.json, so a program that has one of its own needs TypeScript too. */
function hasOwnConfig(entry: string): boolean {
  return fs.existsSync(path.join(path.dirname(entry), "tsconfig.json"));
}

function transpile(entry: string, folder: string): string {
  const inputs = hasOwnConfig(entry)
    ? ["--project", path.dirname(entry)]
    : ["--ignoreConfig", "--target", "es2024", entry];
  const places = ["--rootDir", path.dirname(entry), "--outDir", folder];
  const options = ["--noCheck", "--rewriteRelativeImportExtensions", ...places, ...inputs];
  execFileSync(path.join(root, "node_modules/.bin/tsc"), options);
  const manifest = path.join(path.dirname(entry), "package.json");
  const own = fs.existsSync(manifest) ? fs.readFileSync(manifest) : '{ "type": "module" }';
  fs.writeFileSync(path.join(folder, "package.json"), own);
  return path.join(folder, path.basename(entry).replace(/ts$/, "js"));
}

/** Transforming types prints the code anew, which changes the text of functions, so it comes second. */
function run(file: string, cwd: string): SpawnSyncReturns<Buffer> {
  const options = { cwd, env: { ...process.env, TZ: "UTC" }, maxBuffer: Infinity };
  const stripped = spawnSync(process.execPath, ["--no-warnings", file], options);
  if (!stripped.stderr.includes("ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX")) return stripped;
  const flags = ["--experimental-transform-types", "--no-warnings"];
  return spawnSync(process.execPath, [...flags, file], options);
}

function record({ entry, stem }: Program): void {
  using scratch = fs.mkdtempDisposableSync(path.join(tmpdir(), "nts-answers-"));
  const needsTypeScript =
    hasOwnConfig(entry) || NEEDS_TYPESCRIPT.test(fs.readFileSync(entry, "utf8"));
  const file = needsTypeScript ? transpile(entry, scratch.path) : entry;
  const { status, stdout, stderr } = run(file, path.dirname(entry));
  fs.writeFileSync(`${stem}.out`, stdout);
  fs.rmSync(`${stem}.exit`, { force: true });
  if (status === 0) return;
  fs.writeFileSync(`${stem}.exit`, `${status}\n`);
  console.error(`${path.relative(root, entry)} exits with ${status}:\n${stderr}`);
}

if (!process.versions.node.startsWith("24.")) {
  console.error(`The answers are Node 24's, and this is Node ${process.versions.node}.`);
  process.exit(1);
}
const given = process.argv.slice(2);
const places = given.length > 0 ? given : [`${root}/tests/programs`, `${root}/examples`];
places.flatMap((place) => findPrograms(path.resolve(place))).forEach(record);
