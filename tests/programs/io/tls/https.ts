import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { root, selfSigned } from "./fixtures.ts";
import { describe, dialPlainly, IDENTITY, serving, show, textOf } from "./harness.ts";

async function outcomeOf(request) {
  try {
    const [response] = await once(request, "response");
    return `${response.statusCode} ${await textOf(response)} ${request.reusedSocket}`;
  } catch (error) {
    return describe(error);
  }
}

async function answer(request, response) {
  const { encrypted, servername, alpnProtocol } = request.socket;
  const size = (await textOf(request)).length;
  response.end(
    `${request.method} ${request.url} ${size} ${encrypted} ${servername} ${alpnProtocol}`,
  );
}

async function requests() {
  const server = https.createServer(IDENTITY, answer);
  await serving(server, async (port) => {
    const url = `https://127.0.0.1:${port}/a?b`;
    console.log(await outcomeOf(https.get(url, { ca: root })));
    const post = https.request(new URL(url), { ca: root, method: "POST" });
    console.log(await outcomeOf(post.end("x".repeat(300000))));
    console.log(await outcomeOf(https.get(url)));
    const headers = { host: "localhost" };
    const named = { host: "127.0.0.1", port, ca: root, headers, ALPNProtocols: ["http/1.1"] };
    console.log(await outcomeOf(https.get({ ...named, agent: false })));
    console.log(await outcomeOf(https.get({ ...named, headers: { host: "other.test" } })));
    const standard = https.globalAgent;
    https.globalAgent = new https.Agent({ ca: root });
    console.log(await outcomeOf(https.get(url)));
    https.globalAgent = standard;
    show(() => https.get(url.replace("https:", "http:")));
    show(() => http.get(url));
  });
}

async function mismatches() {
  let hasBeenAsked = false;
  const untrusted = https.createServer(
    { ...IDENTITY, cert: selfSigned },
    () => (hasBeenAsked = true),
  );
  await serving(untrusted, async (port) => {
    const refusal = once(untrusted, "clientError");
    console.log(await outcomeOf(https.get({ host: "127.0.0.1", port })));
    console.log(describe((await refusal)[0]), hasBeenAsked);
    dialPlainly(port).resume().end("GET / HTTP/1.1\r\n\r\n");
    console.log(describe((await once(untrusted, "clientError"))[0]));
  });
  await serving(http.createServer(answer), async (port) => {
    console.log(await outcomeOf(https.get({ host: "127.0.0.1", port })));
  });
}

export async function overHttps() {
  const { defaultPort, protocol, keepAlive } = https.globalAgent;
  console.log(defaultPort, protocol, keepAlive, https.globalAgent instanceof http.Agent);
  console.log(new https.Agent().getName({ host: "a", ca: "b", rejectUnauthorized: false }));
  await requests();
  await mismatches();
}
