import { once } from "node:events";
import { createServer } from "node:net";
import { keptAlive, listen, report } from "./kit.ts";
import { CLOSE, frame, serveWebSocket } from "./websocket-server.ts";

const GOODBYE = frame(CLOSE, [3, 232, 65]);

function shown(data) {
  if (typeof data === "string") return data.length > 9 ? `text of ${data.length}` : data;
  return `${data.constructor.name} of ${data.size ?? data.byteLength}`;
}

function eventsOf(socket) {
  const events = [];
  socket.addEventListener("open", () => events.push(`open ${socket.protocol}`));
  socket.onmessage = ({ data }) => events.push(shown(data));
  socket.onerror = (event) => events.push(`${event} ${event.error} ${socket.readyState}`);
  return new Promise((resolve) => {
    socket.onclose = ({ code, reason, wasClean }) =>
      resolve([...events, `close ${code} ${reason} ${wasClean} ${socket.readyState}`]);
  });
}

/** What the client sees, and the control frames that the server gets. */
function session(behaviour, init, onOpen) {
  return async () => {
    const { url, log } = await serveWebSocket(behaviour);
    const socket = new WebSocket(url, init);
    socket.onopen = () => onOpen?.(socket);
    return [await eventsOf(socket), await keptAlive(log)];
  };
}

function greeted(...greeting) {
  return session({ greeting });
}

/** Node may leave such a connection open, so the server's side is not awaited. */
function rejected(behaviour, init) {
  return async () => eventsOf(new WebSocket((await serveWebSocket(behaviour)).url, init));
}

async function echoes() {
  const socket = new WebSocket((await serveWebSocket({})).url);
  socket.binaryType = "arraybuffer";
  await once(socket, "open");
  const intact = [];
  for (const size of [0, 125, 126, 65535, 65536, 200000]) {
    const bytes = Buffer.alloc(size).map((_, index) => index * 7);
    socket.send(bytes);
    const buffered = socket.bufferedAmount;
    const [{ data, origin }] = await once(socket, "message");
    intact.push(bytes.equals(Buffer.from(data)) && origin.startsWith("ws://") && buffered);
  }
  socket.close();
  return [intact, socket.readyState, await eventsOf(socket), socket.bufferedAmount];
}

async function opening() {
  let seen;
  const onRequest = ({ url, headers }) => {
    const names = ["upgrade", "sec-websocket-version", "sec-websocket-protocol", "x-own"];
    seen = [url, ...names.map((name) => headers[name]), headers["sec-websocket-key"].length];
  };
  const { url } = await serveWebSocket({ onRequest, hangsUp: true });
  const socket = new WebSocket(`${url}/é?q`, { protocols: ["a", "b"], headers: { "X-Own": "1" } });
  await eventsOf(socket);
  return [socket.url, seen];
}

async function sendKinds(socket) {
  for (const data of ["é", 1, new DataView(new ArrayBuffer(4), 1), new Blob(["ab"])]) {
    socket.send(data);
    await once(socket, "message");
  }
  socket.close(3000, "é");
}

export async function testWebSockets() {
  const silent = await listen(createServer());
  const connecting = (use) => () => {
    const socket = new WebSocket(silent);
    try {
      return use(socket);
    } finally {
      socket.close();
    }
  };
  await report({
    members: () => [Object.keys(WebSocket), Object.keys(WebSocket.prototype).sort()],
    opening,
    echoes,
    kinds: session({}, undefined, sendKinds),
    protocol: session({ headers: { "sec-websocket-protocol": "b" }, greeting: [GOODBYE] }, [
      "a",
      "b",
    ]),
    reasonAlone: session({}, undefined, (socket) => socket.close(undefined, "r")),
    fragments: greeted(frame(1, [0xc3]), frame(0x89, "hi"), frame(0), frame(0x80, [0xa9]), GOODBYE),
    noStatus: greeted(frame(0x8a), frame(0x82, "a"), frame(CLOSE)),
    hangUp: session({ hangsUp: true }),
    badText: greeted(frame(0x81, [0xff])),
    badOpcode: greeted(frame(0x83)),
    reservedBit: greeted(frame(0xc1)),
    masked: greeted(Buffer.from([0x81, 0x80, 0, 0, 0, 0])),
    strayFragment: greeted(frame(0x80)),
    unfinishedMessage: greeted(frame(1, "a"), frame(0x81)),
    fragmentedPing: greeted(frame(9)),
    longPing: greeted(frame(0x89, "a".repeat(126))),
    hugeFrame: greeted(Buffer.from([0x82, 127, 1, 0, 0, 0, 0, 0, 0, 0])),
    halfACode: greeted(frame(CLOSE, [3])),
    localCode: greeted(frame(CLOSE, [3, 237])),
    badReason: greeted(frame(CLOSE, [3, 232, 255])),
    notUpgraded: rejected({ refusal: "HTTP/1.1 403 No\r\ncontent-length: 0\r\n\r\n" }),
    wrongKey: rejected({ headers: { "sec-websocket-accept": "a" } }),
    noProtocol: rejected({}, "a"),
    otherProtocol: rejected({ headers: { "sec-websocket-protocol": "b" } }, "a"),
    extension: rejected({ headers: { "sec-websocket-extensions": "other" } }),
    closedEarly: connecting(eventsOf),
    sentEarly: connecting((socket) => socket.send("a")),
    reservedCode: connecting((socket) => socket.close(1001)),
    longReason: connecting((socket) => socket.close(1000, "é".repeat(62))),
    noUrl: () => new WebSocket("a"),
    fragment: () => new WebSocket(`${silent}/#`),
    otherScheme: () => new WebSocket("data:,a"),
    repeatedProtocol: () => new WebSocket(silent, ["a", "A"]),
    lineInProtocol: () => new WebSocket(silent, "a\r\nb: c"),
  });
}
