import { execFileSync, execSync, spawnSync } from "node:child_process";
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { attempt, folder } from "./kit.ts";

const encoding = "utf8";

function show(result) {
  const { error, status, signal, output, pid } = result;
  console.log(Object.keys(result).join(), error?.message, status, signal, output, pid > 0);
}

function results() {
  show(spawnSync("sh", ["-c", "cat; echo b >&2; exit 3"], { input: "a" }));
  show(spawnSync("cat", { input: "é", encoding: "latin1" }));
  show(spawnSync("cat", { input: new Uint16Array([0x6261]), encoding: "hex" }));
  show(spawnSync("cat", { input: "a", stdio: "ignore" }));
  show(spawnSync("sh", ["-c", "echo a >&3"], { stdio: [null, null, null, "pipe"], encoding }));
  show(spawnSync("sh", ["-c", "kill -KILL $$"]));
  show(spawnSync("sh", ["-c", "exit 129"]));
  show(spawnSync("sleep", ["9"], { timeout: 20, killSignal: "SIGVTALRM" }));
  show(spawnSync("sh", ["-c", "echo abcdef; exec sleep 9"], { maxBuffer: 2, encoding }));
  console.log(spawnSync("no-such-program", ["a"]));
  for (const [file, cwd] of [["/etc/passwd"], ["/"], ["true", "/no/such/folder"]])
    console.log(spawnSync(file, { cwd }).error.code);
  const large = Buffer.alloc(3e6, "abc");
  console.log(spawnSync("cat", { input: large, maxBuffer: Infinity }).stdout.equals(large));
  console.log(spawnSync("true", { input: large }).error.code);
  console.log(execSync("echo early; (sleep 0.05; echo late) &", { encoding }));
}

function failures() {
  for (const run of [
    () => execSync("echo a; echo b >&2; exit 3", { stdio: "pipe" }),
    () => execSync("exec sleep 9", { timeout: 10 }),
    () => execFileSync("no-such-program", ["a"]),
    () => execFileSync("sh", ["-c", "exit 1"], { argv0: "other" }),
  ]) {
    try {
      run();
    } catch (error) {
      console.log(
        error.message,
        Object.keys(error).join(),
        error.status,
        error.signal,
        error.stdout,
      );
    }
  }
}

function texts() {
  const words = ["", " a b ", "$HOME", "`id`", "';*", '"\\n\\', "a\nb\n", "-e", "%s"];
  for (const args of [words, [...words, "é€😀\\0303"]])
    console.log(execFileSync("printf", ["<%s>", ...args], { encoding }));
  console.log(execFileSync("printf", ["%s", "é".repeat(40000)]).length);
  console.log(execFileSync("echo", [1, null, {}], { encoding }));
  console.log(execFileSync("echo", ["$0"], { shell: true, encoding }));
  console.log(execFileSync("sh", ["-c", "echo $0"], { encoding }));
  console.log(execFileSync("sh", ["-c", "echo $0"], { argv0: "a 'name'", encoding }));
}

function surroundings() {
  const env = Object.assign(Object.create({ INHERITED: "i" }), {
    A: 1,
    B: undefined,
    C: null,
    D: "é\n=",
  });
  console.log(execFileSync("env", ["-0"], { env, encoding }).split("\0").sort());
  process.env.SET_LATER = "yes";
  console.log(execSync("echo $SET_LATER", { encoding }));
  const cwd = `${folder}/é d`;
  mkdirSync(cwd);
  writeFileSync(`${cwd}/tool`, "#!/bin/sh\necho tool in $(pwd -P)", { mode: 0o755 });
  const relative = (output) => console.log(`${output}`.replace(folder, ""));
  relative(execFileSync("./tool", { cwd }));
  relative(execFileSync("tool", { cwd: pathToFileURL(folder), env: { PATH: `/nowhere:${cwd}` } }));
  attempt(() => execFileSync("ls", { env: { PATH: cwd } }));
  process.chdir(folder);
  relative(execSync("pwd -P"));
  process.chdir("/");
  console.log(spawnSync("true", { uid: process.getuid(), gid: process.getgid() }).status);
}

function descriptors() {
  const path = `${folder}/log`;
  const log = openSync(path, "w");
  writeSync(log, "before\n");
  execSync("echo out; echo error >&2; echo fourth >&4", {
    stdio: ["ignore", log, log, "ignore", log],
  });
  writeSync(log, "after\n");
  closeSync(log);
  const input = openSync(path, "r");
  console.log(execSync("cat", { stdio: [input], encoding }));
  closeSync(input);
  console.log(execSync("echo inherited", { stdio: "inherit" }));
  console.log(
    execSync("echo piped; echo crossed >&2", { stdio: [null, null, process.stdout], encoding }),
  );
}

export function blocking() {
  let hasTicked = false;
  process.nextTick(() => (hasTicked = true));
  results();
  failures();
  texts();
  surroundings();
  descriptors();
  console.log(hasTicked);
}
