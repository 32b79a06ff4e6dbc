import http from "node:http";
import net from "node:net";
import { text } from "node:stream/consumers";
import { event, failure, HOST, record, serve, start, stop, tidy } from "./kit.ts";

async function wire() {
  const { server, port } = await start(
    net.createServer((socket) => {
      let seen = "";
      socket
        .on("data", (chunk) => (seen += chunk))
        .write("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 0\r\n\r\n");
      socket.on("close", () => server.emit("seen", tidy(seen)));
    }),
  );
  async function show(request) {
    request.on("response", (response) => response.resume());
    console.log((await event(server, "seen"))[0]);
  }
  const at = { host: HOST, port };
  await show(http.get(`http://us%20er:pw@${HOST}:${port}/a b?c#d`));
  await show(
    http
      .request(new URL(`http://${HOST}:${port}`), { method: "post", headers: { A: [1, 2] } })
      .end("é"),
  );
  await show(http.request({ ...at, method: "PUT", agent: false }).end());
  await show(http.request({ ...at, headers: ["A", "1", "Host", "h"] }).end());
  await show(http.request({ ...at, setDefaultHeaders: false }).end());
  await show(http.request({ createConnection: () => net.connect(at), path: "/own" }).end());
  const streamed = http.request({ ...at, method: "POST" });
  streamed.write("ab");
  await show(streamed.end(Buffer.from("c")));
  await stop(server);

  console.log(failure(() => http.get({ ...at, path: "/a b" })));
  console.log(failure(() => http.get({ ...at, path: "/\r\nA: b" })));
  console.log(failure(() => http.get({ ...at, method: "G T" })));
  console.log(failure(() => http.get({ ...at, headers: { A: "\n" } })));
  console.log(failure(() => http.get({ ...at, agent: {} })));
  console.log(failure(() => http.get({ host: 1 })));
  console.log(failure(() => http.get("https://localhost")));
  console.log(failure(() => http.get("nowhere")));
  const log = [];
  const refused = http.get(at);
  record(log, "request", refused, "socket finish close");
  refused.on("error", (error) => log.push(error.code));
  await event(refused, "close");
  console.log(log);
}

async function pooling() {
  const { server, port } = await serve((request, response) => response.end(request.url));
  let connections = 0;
  server.on("connection", () => connections++);
  const fetchWith = async (agent, path) => {
    const request = http.get({ host: HOST, port, path, agent });
    const [[response]] = await Promise.all([event(request, "response")]);
    const closed = event(request, "close");
    const body = await text(response);
    await closed;
    return `${body} ${request.reusedSocket}`;
  };
  const agent = new http.Agent({ keepAlive: true, maxSockets: 2 });
  console.log(
    await Promise.all(["/a", "/b", "/c", "/d"].map((path) => fetchWith(agent, path))),
    connections,
  );
  console.log(
    await fetchWith(agent, "/e"),
    connections,
    agent.totalSocketCount,
    Object.values(agent.freeSockets)[0].length,
  );
  agent.destroy();
  const standard = http.globalAgent;
  http.globalAgent = new http.Agent();
  console.log(await fetchWith(undefined, "/f"), await fetchWith(undefined, "/g"), connections);
  http.globalAgent = standard;
  await stop(server);
}

async function upgrades() {
  const { server, port } = await serve();
  for (const name of ["upgrade", "connect"]) {
    server.on(name, (request, socket, head) => {
      const status =
        name === "upgrade" ? "101 Switching\r\nConnection: Upgrade\r\nUpgrade: echo" : "200 OK";
      socket.write(`HTTP/1.1 ${status}\r\n\r\n${request.url}${head}`);
      socket.pipe(socket);
    });
    const options =
      name === "upgrade"
        ? { headers: { Connection: "Upgrade", Upgrade: "echo" } }
        : { method: "CONNECT", path: "a:1" };
    const [response, socket, head] = await event(http.get({ host: HOST, port, ...options }), name);
    console.log(response.statusCode, head + (await text(socket.end(" echoed"))));
  }
  server.on("checkContinue", (request, response) => {
    response.writeContinue();
    request.pipe(response);
  });
  const request = http.request({
    host: HOST,
    port,
    method: "POST",
    headers: { Expect: "100-continue" },
    agent: false,
  });
  request.on("continue", () => request.end("continued"));
  console.log(await text((await event(request, "response"))[0]));
  await stop(server);
}

export async function client() {
  await wire();
  await pooling();
  await upgrades();
}
