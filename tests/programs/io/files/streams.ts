import fs from "node:fs";
import { Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { attempt, plain, show, text } from "./support.ts";

/** Shows the events of a stream up to its last. */
function follow(stream, use, last = "close") {
  const log = [];
  for (const event of ["open", "ready", "end", "finish", "close"])
    stream.on(event, () => log.push(event));
  stream.on("error", (error) => log.push(plain(error)));
  use(stream, log);
  return new Promise((resolve) => stream.on(last, () => resolve(show(log.join(", ")))));
}

const collect = (stream, log) => stream.on("data", (chunk) => log.push(`[${chunk}]`));

async function reading() {
  fs.writeFileSync("r", "abc€def");
  const aborting = new AbortController();
  await follow(fs.createReadStream("r", { highWaterMark: 4, encoding: "utf8" }), collect);
  await follow(fs.createReadStream("r", { start: 1, end: 2 }), collect);
  await follow(fs.createReadStream("r", { end: 0 }), collect);
  await follow(fs.createReadStream(new URL(`file://${process.cwd()}/r`), "hex"), collect);
  await follow(fs.createReadStream("absent"), collect);
  await follow(fs.createReadStream("."), collect);
  await follow(fs.createReadStream("r"), (stream) => stream.destroy());
  await follow(fs.createReadStream("r"), (stream, log) =>
    stream.close((error) => log.push(error.code)),
  );
  await follow(fs.createReadStream("r", { signal: aborting.signal }), () => aborting.abort());
  await follow(fs.createReadStream("r", { highWaterMark: 1 }), (stream) =>
    stream.on("data", () => stream.destroy()),
  );
  const fd = fs.openSync("r");
  await follow(fs.createReadStream(null, { fd, autoClose: false }), collect, "end");
  fs.closeSync(fd);
  const stream = fs.ReadStream("r");
  show(stream.path, stream.flags, stream.fd, stream.pending, stream.autoClose, stream.end);
  show(stream instanceof fs.FileReadStream, stream instanceof Readable, await stream.toArray());
  show(stream.bytesRead, stream.fd);
}

async function writing() {
  await follow(fs.createWriteStream("w"), (stream, log) => {
    stream.write("a", () => log.push("wrote a"));
    stream.write(Buffer.from("b"));
    stream.end("63", "hex", () => log.push(`ended ${stream.bytesWritten}`));
  });
  await follow(
    fs.createWriteStream("w", { flags: "a", encoding: "base64", flush: true }),
    (stream) => stream.end("ZA=="),
  );
  await follow(fs.createWriteStream("w", { flags: "r+", start: 1 }), (stream, log) => {
    stream.write("B", () => stream.write("C", () => stream.close(() => log.push("closed"))));
  });
  show(text("w"));
  await follow(fs.createWriteStream("absent/w"), (stream, log) =>
    stream.write("x", (error) => log.push(error.code)),
  );
  await follow(fs.createWriteStream("/dev/full"), (stream, log) =>
    stream.write("x", (error) => log.push(error.code)),
  );
  await follow(fs.createWriteStream("cut"), (stream, log) => {
    stream.on("ready", () =>
      setImmediate(() => {
        stream.write("x", (error) => log.push(error.code));
        stream.destroy();
      }),
    );
  });
  fs.writeFileSync("large", Buffer.alloc(1_000_003, "pattern"));
  await pipeline(fs.createReadStream("large"), fs.createWriteStream("large-copy"));
  show(text("large") === text("large-copy"), new fs.WriteStream("w").end() instanceof Writable);
}

async function ownCalls() {
  const calls = {
    open: fs.open,
    close: fs.close,
    write: (fd, bytes, offset, _length, position, done) =>
      fs.write(fd, bytes, offset, 1, position, done),
  };
  await follow(fs.createWriteStream("slow", { fs: calls }), (stream) => stream.end("byte by byte"));
  show(text("slow"));

  // As graceful-fs does it.
  function Graceful() {
    fs.ReadStream.apply(this, arguments);
  }
  Graceful.prototype = Object.create(fs.ReadStream.prototype);
  Graceful.prototype.open = function () {
    fs.open(this.path, this.flags, this.mode, (error, fd) => {
      if (error) return void this.destroy().emit("error", error);
      this.fd = fd;
      this.emit("open", fd);
      this.read();
    });
  };
  await follow(new Graceful("slow"), collect);
  await follow(new Graceful("absent"), collect);
}

export async function streams() {
  await reading();
  await writing();
  await ownCalls();
  await attempt(
    () => fs.createReadStream(),
    () => fs.createReadStream("r", 5),
    () => fs.createReadStream("r", { start: 5, end: 1 }),
    () => fs.createReadStream("r", { end: -1 }),
    () => fs.createReadStream("r", { fd: "0" }),
    () => fs.createReadStream("r", { fs: {} }),
    () => fs.createWriteStream("w", { start: "0" }),
    () => fs.createWriteStream("w", "klingon"),
  );
}
