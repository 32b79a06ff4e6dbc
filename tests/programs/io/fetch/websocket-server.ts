// As much of a WebSocket server as the cases need.

import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { listen } from "./kit.ts";

export const CLOSE = 0x88;

/** `first` is the frame's first byte, with its opcode. */
export function frame(first, content = "") {
  const payload = Buffer.from(content);
  const size = payload.length;
  const long = Buffer.alloc(8);
  long.writeUInt32BE(size, 4);
  const length = size < 126 ? [size] : size < 65536 ? [126, ...long.subarray(6)] : [127, ...long];
  return Buffer.concat([Buffer.from([first, ...length]), payload]);
}

/** Undefined unless the bytes begin with a whole frame. */
function readFrame(bytes) {
  const mark = bytes[1] - 128;
  const start = mark === 127 ? 14 : mark === 126 ? 8 : 6;
  if (bytes.length < start) return undefined;
  const size = mark === 127 ? bytes.readUInt32BE(6) : mark === 126 ? bytes.readUInt16BE(2) : mark;
  if (bytes.length < start + size) return undefined;
  const masked = bytes.subarray(start, start + size);
  const payload = masked.map((byte, index) => byte ^ bytes[start - 4 + (index % 4)]);
  return { first: bytes[0], payload, end: start + size };
}

function onFrames(socket, handle) {
  let bytes = Buffer.alloc(0);
  socket.on("data", (more) => {
    bytes = Buffer.concat([bytes, more]);
    for (let read = readFrame(bytes); read; read = readFrame(bytes)) {
      bytes = bytes.subarray(read.end);
      handle(read.first, read.payload);
    }
  });
}

function acceptance(request, headers) {
  const key = `${request.headers["sec-websocket-key"]}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
  const accept = createHash("sha1").update(key).digest("base64");
  const all = { upgrade: "WebSocket", connection: "Upgrade", "sec-websocket-accept": accept };
  const lines = Object.entries({ ...all, ...headers }).map(
    ([name, text]) => `${name}: ${text}\r\n`,
  );
  return Buffer.from(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
}

/**
 * It sends the `greeting` with its answer, echoes messages and close frames, and logs control frames.
 * Gives its address, and the log as it is once the connection has closed.
 */
export async function serveWebSocket({ headers, greeting = [], hangsUp, refusal, onRequest }) {
  const log = Promise.withResolvers();
  const server = createServer().on("upgrade", (request, socket) => {
    const controls = [];
    onRequest?.(request);
    socket.on("close", () => log.resolve(controls)).on("end", () => socket.end());
    socket.write(refusal ?? Buffer.concat([acceptance(request, headers), ...greeting]));
    if (hangsUp) socket.end();
    const hasClosed = greeting.some((bytes) => bytes[0] === CLOSE);
    onFrames(socket, (first, payload) => {
      if (first < CLOSE) return socket.write(frame(first, payload));
      controls.push(`${first.toString(16)} ${payload.subarray(0, 2).toString("hex")}`);
      return first === CLOSE && socket.end(hasClosed ? "" : frame(CLOSE, payload));
    });
  });
  return { url: await listen(server), log: log.promise };
}
