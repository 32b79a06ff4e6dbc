import { AsyncLocalStorage } from "node:async_hooks";
import fs from "node:fs";
import { promisify } from "node:util";
import { attempt, plain, show, text } from "./support.ts";

/** Shows whether each call throws or calls back, and with how many arguments. */
async function call(...starts) {
  for (const start of starts) {
    let hasReturned = false;
    await new Promise((resolve) => {
      try {
        start((...args) => resolve(show(hasReturned ? "later" : "at once", args.map(plain))));
      } catch (error) {
        resolve(show("throws", error));
      }
      hasReturned = true;
    });
  }
}

const picking = (done, pick) => (error, value) => (error ? done(error) : done(null, pick(value)));

async function wholeFiles() {
  const large = "0123456789".repeat(500_000);
  const aborting = new AbortController();
  await call(
    (done) => fs.writeFile("a", "hé", done),
    (done) => fs.appendFile("a", "21", "hex", done),
    (done) => fs.appendFile("a", new Uint16Array([0x3f3f]), { flush: true }, done),
    (done) => fs.readFile("a", done),
    (done) => fs.readFile("a", { encoding: "latin1" }, done),
    (done) => fs.writeFile("empty", "", { mode: 0o600 }, done),
    (done) => fs.readFile("empty", "utf8", done),
    (done) => fs.writeFile("large", large, done),
    (done) =>
      fs.readFile(
        "large",
        "utf8",
        picking(done, (all) => all === large),
      ),
    (done) => fs.readFile(fs.openSync("a"), "utf8", done),
    (done) =>
      fs.readFile(
        "/proc/self/status",
        "utf8",
        picking(done, (all) => all.slice(0, 5)),
      ),
    (done) => fs.readFile("absent", done),
    (done) => fs.readFile(".", done),
    (done) => fs.writeFile("a", "x", { flag: "wx" }, done),
    (done) => fs.writeFile("/dev/full", "x", done),
    (done) => fs.readFile("a", { signal: AbortSignal.abort() }, done),
    (done) => fs.writeFile("never", "x", { signal: AbortSignal.abort() }, done),
    (done) => aborting.abort(fs.readFile("large", { signal: aborting.signal }, done)),
    (done) => fs.readFile(null, done),
    (done) => fs.readFile("a\0", done),
    (done) => fs.readFile("a", "klingon", done),
    (done) => fs.readFile("a", { flag: "?" }, done),
    (done) => fs.readFile("a", { signal: 1 }, done),
    (done) => fs.writeFile("a", 5, done),
    () => fs.readFile("a"),
    () => fs.writeFile("a", "x", "utf8"),
  );
  show(text("a"), fs.existsSync("never"), fs.statSync("empty").mode.toString(8));
}

async function descriptors() {
  const fd = await promisify(fs.open)("d", "w+");
  const room = () => Buffer.alloc(4);
  await call(
    (done) => fs.write(fd, "abc", done),
    (done) => fs.write(fd, "6465", null, "hex", done),
    (done) => fs.write(fd, Buffer.from("xfgx"), 1, 2, done),
    (done) => fs.write(fd, Buffer.from("Az"), { length: 1, position: 0 }, done),
    (done) => fs.write(fd, Buffer.from("h"), done),
    (done) => fs.writev(fd, [Buffer.from("i"), new Uint8Array([106])], done),
    (done) => fs.writev(fd, [], done),
    (done) => fs.read(fd, room(), 1, 3, 0, done),
    (done) => fs.read(fd, room(), null, 2, 3n, done),
    (done) => fs.read(fd, room(), { position: 8 }, done),
    (done) => fs.read(fd, { buffer: room(), position: 1, length: 1 }, done),
    (done) => fs.read(fd, room(), done),
    (done) => fs.read(fd, (error, count, buffer) => done(error, count, buffer.length)),
    (done) => fs.read(fd, room(), 0, 0, 0, done),
    (done) => fs.readv(fd, [room(), room()], 4, done),
    (done) => fs.fsync(fd, done),
    (done) => fs.fdatasync(fd, done),
    (done) => fs.ftruncate(fd, 9, done),
    (done) => fs.fchmod(fd, 0o640, done),
    (done) => fs.futimes(fd, 1, 2, done),
    (done) =>
      fs.fstat(
        fd,
        picking(done, (stats) => [stats.size, stats.mode, stats.mtimeMs]),
      ),
    (done) => fs.read(fd, room(), 0, 5, 0, done),
    (done) => fs.read(fd, "text", 0, 1, 0, done),
    (done) => fs.write(fd, room(), 5, done),
    (done) => fs.write(fd, 5, done),
    (done) => fs.write("fd", "x", done),
    (done) => fs.read(987, room(), done),
    (done) => fs.write(987, "x", done),
    (done) => fs.fsync(987, done),
    (done) => fs.close(987, done),
    (done) => fs.open("absent", done),
    (done) => fs.open("a", "r", "mode", done),
    () => fs.open("a", "r"),
  );
  await attempt(
    () => promisify(fs.read)(fd, room(), 0, 4, 0),
    () => promisify(fs.readv)(fd, [room()], 0),
    () => promisify(fs.write)(fd, "B", 1),
    () => promisify(fs.writev)(fd, [Buffer.from("C")], 2),
    () => promisify(fs.read)(987, room(), 0, 4, 0),
    () => promisify(fs.exists)("d"),
    () => promisify(fs.close)(fd),
    () => text("d"),
  );
}

async function names() {
  await call(
    (done) => fs.mkdir("t", done),
    (done) => fs.mkdir("t", done),
    (done) =>
      fs.mkdir(
        "t/u/v",
        { recursive: true },
        picking(done, (first) => first.slice(-3)),
      ),
    (done) =>
      fs.mkdtemp(
        "temp-",
        picking(done, (path) => path.length),
      ),
    (done) => fs.copyFile("a", "t/b", done),
    (done) => fs.copyFile("a", "t/b", fs.constants.COPYFILE_EXCL, done),
    (done) => fs.rename("t/b", "t/c", done),
    (done) => fs.rename("t/b", "t/c", done),
    (done) => fs.link("t/c", "t/hard", done),
    (done) => fs.symlink("c", "t/soft", done),
    (done) => fs.readlink("t/soft", "buffer", done),
    (done) => fs.realpath("t/soft", done),
    (done) => fs.realpath("absent", done),
    (done) => fs.realpath.native("absent", done),
    (done) => fs.truncate("t/c", 1, done),
    (done) => fs.chmod("t/c", "600", done),
    (done) => fs.chown("t/c", -1, -1, done),
    (done) => fs.utimes("t/c", 5, new Date(7000), done),
    (done) =>
      fs.stat(
        "t/soft",
        { bigint: true },
        picking(done, (stats) => [stats.size, stats.mtimeMs]),
      ),
    (done) =>
      fs.lstat(
        "t/soft",
        picking(done, (stats) => stats.isSymbolicLink()),
      ),
    (done) => fs.stat("absent", done),
    (done) => fs.access("t/c", done),
    (done) => fs.access("absent", fs.constants.R_OK, done),
    (done) => fs.exists("absent", done),
    (done) =>
      fs.readdir(
        "t",
        { recursive: true },
        picking(done, (all) => all.sort()),
      ),
    (done) => fs.readdir("a", done),
    (done) =>
      fs.cp(
        "t",
        "copy",
        { recursive: true },
        picking(done, () => fs.readdirSync("copy")),
      ),
    (done) => fs.unlink("t/soft", done),
    (done) => fs.rmdir("t", done),
    (done) => fs.rm("t", done),
    (done) =>
      fs.rm(
        "t",
        { recursive: true },
        picking(done, () => fs.existsSync("t")),
      ),
    (done) => fs.stat({}, done),
    (done) => fs.mkdir("x", { recursive: 1 }, done),
    (done) => fs.cp("a", "b", { filter: 1 }, done),
    () => fs.mkdir("unmade"),
    () => fs.opendir("."),
  );
  const dir = await promisify(fs.opendir)("copy/u");
  await call(
    (done) => dir.read(picking(done, (entry) => entry.name)),
    (done) => dir.read(done),
    (done) => dir.close(done),
    (done) => dir.read(done),
  );
  show(fs.existsSync("unmade"));
}

async function ordering() {
  const storage = new AsyncLocalStorage();
  const order = [];
  await new Promise((resolve) => {
    storage.run("kept", () => {
      fs.stat(".", () => {
        order.push(`stat ${storage.getStore()}`);
        fs.readFile("a", () => resolve(order.push(`read ${storage.getStore()}`)));
        setImmediate(() => order.push("immediate"));
        process.nextTick(() => order.push("tick"));
      });
    });
    queueMicrotask(() => order.push("microtask"));
  });
  show(order);
}

export async function callbacks() {
  await wholeFiles();
  await descriptors();
  await names();
  await ordering();
}
