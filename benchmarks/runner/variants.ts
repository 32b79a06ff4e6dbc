// The ways to build and run a program.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { basename, join } from "node:path";
import { ROOT } from "./places.ts";
import { Failure, outputOf, type Command } from "./processes.ts";

export interface Plan {
  build?: Command;
  run: Command;
  /** Present if one file is all that a user would ship. */
  executable?: string;
}

export interface Variant {
  name: string;
  /** Whether it builds with nts, and so with nts's cache. */
  isOurs?: boolean;
  /** Whether to time a rebuild after an edit. */
  rebuilds?: boolean;
  /** The tool and its version, or nothing if the tool is missing. */
  version(): string | undefined;
  /** Gives nothing if the folder has no such program in this variant's language. */
  plan(folder: string, name: string, output: string): Plan | undefined;
}

const NTS = process.env.NTS || join(ROOT, "nts");
const BUN = process.env.BUN || "bun";
const CXX = process.env.CXX || "clang++";
/** JavaScript rounds after every operation, so the references may not fuse a multiply and an add. */
const CXX_FLAGS = ["-std=c++20", "-O2", "-ffp-contract=off", "-s"];

export function allVariants(ntsFlags: string[]): Variant[] {
  const ours = (name: string, ...flags: string[]) => nts(name, [...flags, ...ntsFlags]);
  return [
    ours("nts"),
    ours("nts-c", "--backend", "c"),
    ours("nts-llvm", "--backend", "llvm"),
    { ...ours("nts-O0", "-O0"), rebuilds: true },
    node(),
    bun(),
    bunAot(),
    cpp(),
    java(),
  ];
}

/** Those of the table of memory providers. */
export function providerVariants(ntsFlags: string[]): Variant[] {
  return ["rc-cycle", "tracing"].map((name) =>
    nts(name, ["--memory", name, "--probe", "pauses", ...ntsFlags]),
  );
}

export function availableVariants(wanted: Variant[]) {
  const probed = wanted.map((variant) => ({ variant, version: variant.version() }));
  const variants = probed.filter(({ version }) => version).map(({ variant }) => variant);
  const skipped = probed.filter(({ version }) => !version).map(({ variant }) => variant);
  if (skipped.some(({ isOurs }) => isOurs)) throw new Failure(`'${NTS} --version' fails`);
  if (variants.length === 0) throw new Failure("none of these variants is installed");
  const versions = [...new Set(probed.flatMap(({ version }) => version ?? []))];
  return { variants, versions, skipped: skipped.map(({ name }) => name) };
}

function compiled(build: Command, executable: string): Plan {
  return { build, run: [executable], executable };
}

function nts(name: string, flags: string[]): Variant {
  return {
    name,
    isOurs: true,
    version: () => outputOf([NTS, "--version"]),
    plan: (folder, program, output) =>
      compiled([NTS, "build", join(folder, `${program}.ts`), "-o", output, ...flags], output),
  };
}

/** Node is given JavaScript, since stripping the types would add to its start-up and its memory. */
function node(): Variant {
  return {
    name: "node",
    version: () => `Node ${process.versions.node}`,
    plan(folder, program, output) {
      mkdirSync(output, { recursive: true });
      for (const file of readdirSync(folder).filter((name) => name.endsWith(".ts"))) {
        const script = stripTypeScriptTypes(readFileSync(join(folder, file), "utf8"));
        writeFileSync(
          join(output, `${basename(file, ".ts")}.js`),
          script.replaceAll('.ts";', '.js";'),
        );
      }
      return { run: [process.execPath, join(output, `${program}.js`)] };
    },
  };
}

function bun(): Variant {
  const plan = (folder: string, program: string) => ({ run: [BUN, join(folder, `${program}.ts`)] });
  return { name: "bun", version: bunVersion, plan };
}

function bunVersion(): string | undefined {
  const number = outputOf([BUN, "--version"]);
  return number && `Bun ${number}`;
}

function bunAot(): Variant {
  return {
    name: "bun-aot",
    rebuilds: true,
    version: () =>
      outputOf([BUN, "build", "--help"])?.includes("--aot") ? bunVersion() : undefined,
    plan(folder, program, output) {
      const source = join(folder, `${program}.ts`);
      return compiled([BUN, "build", "--compile", "--aot", source, "--outfile", output], output);
    },
  };
}

function cpp(): Variant {
  return {
    name: "c++",
    version: () => outputOf([CXX, "--version"])?.split("\n")[0],
    plan(folder, program, output) {
      const source = join(folder, `${program}.cpp`);
      if (!existsSync(source)) return undefined;
      return compiled([CXX, ...CXX_FLAGS, source, "-o", output], output);
    },
  };
}

/** Jars and the references run on the JDK that nts itself runs on. */
const JDK = outputOf([
  "bash",
  "-c",
  'source "$0" && find_jdk javac && echo "$jdk"',
  join(ROOT, "scripts", "find-jdk.sh"),
]);
const tool = (name: string) => join(JDK ?? "", "bin", name);

/** Those of the JVM's table, which has always these. */
export function jvmVariants(ntsFlags: string[]): Variant[] {
  const ours = nts("nts-jvm", ["--backend", "jvm", ...ntsFlags]);
  const plan = (folder: string, program: string, output: string) => ({
    build: ours.plan(folder, program, `${output}.jar`)?.build,
    run: [tool("java"), "-jar", `${output}.jar`],
  });
  return [{ ...ours, plan }, node(), java()];
}

function java(): Variant {
  return {
    name: "java",
    version: () =>
      JDK &&
      outputOf([tool("java"), "--version"])
        ?.split(" ", 2)
        .join(" "),
    plan(folder, program, output) {
      const main = program.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
      const source = join(folder, `${main}.java`);
      if (!existsSync(source)) return undefined;
      return {
        build: [tool("javac"), "-d", output, source],
        run: [tool("java"), "-cp", output, main],
      };
    },
  };
}
