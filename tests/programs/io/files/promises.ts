import fs from "node:fs";
import fsp, { open } from "node:fs/promises";
import { Readable } from "node:stream";
import { attempt, show, text } from "./support.ts";

async function* pieces() {
  yield "one ";
  yield Buffer.from("two");
}

async function copying() {
  const asked = [];
  const filter = async (from) => asked.push(from) && !from.endsWith("skip");
  await fsp.mkdir("tree/skip/below", { recursive: true });
  await fsp.writeFile("tree/kept", "kept");
  await attempt(
    () => fsp.cp("tree", "copy", { recursive: true, filter }),
    () => [asked.sort(), fs.readdirSync("copy")],
    () => fsp.cp("a", "a"),
    () => fsp.cp("tree", "a", { recursive: true }),
    () => fsp.cp("a", "tree"),
    () => fsp.cp("tree", "other"),
    () => fsp.cp("tree", "tree/skip/in", { recursive: true }),
    () => fsp.cp("a", "tree/kept", { force: false, errorOnExist: true }),
    () => fsp.cp("absent", "b"),
    () => fsp.cp("a", "b", { filter: () => Promise.reject(new TypeError("from the filter")) }),
  );
}

export async function promises() {
  show(fs.promises === fsp, fsp.constants === fs.constants);
  await attempt(
    () => fsp.writeFile("a", pieces()),
    () => fsp.appendFile("a", Readable.from([" three"])),
    () => fsp.appendFile("a", ["21", "3f"], { encoding: "hex", flush: true }),
    () => fsp.readFile("a", "utf8"),
    () => fsp.writeFile("b", [5]),
    () => fsp.writeFile("b", 5),
    () => fsp.writeFile("/dev/full", pieces()),
    () => fsp.writeFile("c", pieces(), { signal: AbortSignal.abort() }),
    () => fsp.readFile("a", { signal: AbortSignal.abort("why") }).catch((error) => error.cause),
    () => fsp.readFile(0),
    () => fsp.readFile("absent"),
    () => fsp.stat(5),
    () => fsp.stat("absent", { throwIfNoEntry: false }),
    () => fsp.lstat("absent", { throwIfNoEntry: false }),
    () => fsp.access("absent"),
    () => fsp.realpath("absent"),
    () => fsp.lchmod("a", 0o600),
    () => fsp.symlink("a", "link"),
    () => fsp.readlink("link"),
    () => fsp.rename("link", "moved"),
    () => fsp.truncate("b"),
    () => fsp.readdir("."),
    () => fsp.unlink("moved"),
    () => fsp.rm("absent", { force: true }),
    () => fsp.rm("absent"),
  );
  await copying();
  const dir = await fsp.opendir("copy");
  for await (const entry of dir) show(entry.name, entry.isFile());
  const temporary = await fsp.mkdtempDisposable("temp-");
  await attempt(
    () => dir.read(),
    () => fs.existsSync(temporary.path),
    () => temporary[Symbol.asyncDispose](),
    () => fs.existsSync(temporary.path),
  );
}

export async function handles() {
  const file = await open("h", "w+");
  const room = () => Buffer.alloc(3);
  file.on("close", () => show("close event"));
  await attempt(
    () => file.write("first\n"),
    () => file.write(Buffer.from("second\n"), { length: 7 }),
    () => file.writev([Buffer.from("thi"), Buffer.from("rd")]),
    () => file.appendFile("\r\n"),
    () => fsp.writeFile(file, pieces()),
    () => file.read(room(), 0, 3, 0),
    () => file.read(room(), { position: 6 }),
    () => file.read({ buffer: room(), position: 1, offset: 1 }),
    () => file.read(room(), null, null, 2),
    async () => (await file.read()).buffer.length,
    () => file.readv([room(), room()], 0),
    () => file.read(room(), 0, 4, 0),
    () => file.write(5),
    () => file.truncate(26),
    () => file.chmod(0o600),
    () => file.utimes(1, 2),
    () => file.sync(),
    () => file.datasync(),
    async () => (await file.stat()).size,
  );
  const unfinished = file.write("F", 0);
  await Promise.all([file.close(), file.close()]);
  await attempt(
    () => unfinished,
    () => [file.fd, text("h")],
    () => file.stat(),
    () => file.read(room()),
    () => file.writeFile("x"),
    () => file.createReadStream(),
    () => file.close(),
    () => open("absent"),
    () => open("h", "?"),
  );
  const partly = await open("h");
  await partly.read(room());
  await attempt(
    () => partly.write("x"),
    () => fsp.readFile(partly, "utf8"),
    () => partly[Symbol.asyncDispose](),
  );
  const source = await open("h");
  const target = await open("copy", "w");
  const output = target.createWriteStream({ flush: true });
  source.createReadStream({ start: 6, highWaterMark: 4 }).pipe(output);
  await new Promise((resolve) => output.on("close", resolve));
  show([text("copy")], target.fd);
  const streamed = await open("h");
  await attempt(
    () => Array.fromAsync(streamed.readableWebStream({ autoClose: true }), (bytes) => bytes.length),
    async () => (await fs.openAsBlob("h", { type: "text/plain" })).slice(0, 5).text(),
    () => fs.openAsBlob("absent"),
  );
}
