// What a server answers to a fixed list of requests.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { gzipSync } from "node:zlib";

const JSON_TYPE = { "content-type": "application/json" };
const post = (body, headers = JSON_TYPE) => ["/notes", { method: "POST", body, headers }];

const REQUESTS = [
  ["/notes"],
  ["/notes/1?a=1&b[c]=%C3%A9"],
  ["/notes/1", { method: "HEAD" }],
  ["/notes/1", { method: "OPTIONS" }],
  ["/notes/1", { headers: { "if-none-match": "*", "cache-control": "max-age=1" } }],
  ["/notes/%E0"],
  post('{"text":"é"}'),
  post("{"),
  post(JSON.stringify({ text: "x".repeat(2000) })),
  post(gzipSync('{"text":"zipped"}'), { ...JSON_TYPE, "content-encoding": "gzip" }),
  post(new URLSearchParams("a[b]=1&c=2"), {}),
  ["/notes/2", { method: "DELETE" }],
  ["/long"],
  ["/cookie", { headers: { cookie: "c=d; e=f" } }],
  ["/moved"],
  ["/stream"],
  ["/failing"],
  ["/static/page.md"],
  ["/static/page.md", { headers: { range: "bytes=2-5" } }],
  ["/static/..%2fpackage.json"],
  ["/absent"],
];

async function answerTo(origin, [path, options]) {
  const response = await fetch(origin + path, { redirect: "manual", ...options });
  const headers = [...response.headers].filter(([name]) => name !== "date");
  return JSON.stringify([path, response.status, headers, await response.text()]);
}

async function webSocketEcho(origin) {
  const socket = new WebSocket(origin);
  const opened = await Promise.race([
    once(socket, "open").then(
      () => true,
      () => false,
    ),
    once(socket, "error").then(() => false),
  ]);
  if (!opened) return "no WebSocket";
  socket.send("é");
  const [{ data }] = await once(socket, "message");
  socket.close();
  return data;
}

export async function answersOf([file, ...args]) {
  const env = { ...process.env, PORT: "0" };
  const server = spawn(file, args, {
    cwd: import.meta.dirname,
    env,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 60_000,
    killSignal: "SIGKILL",
  });
  const exited = once(server, "exit");
  const [greeting] = await Promise.race([once(server.stdout, "data"), exited]);
  const origin = `http://127.0.0.1:${/port (\d+)/.exec(greeting)?.[1]}`;
  const answers = [];
  try {
    for (const request of REQUESTS) answers.push(await answerTo(origin, request));
    answers.push(await webSocketEcho(origin));
  } finally {
    server.kill();
  }
  return [...answers, `exit ${await exited}`];
}
