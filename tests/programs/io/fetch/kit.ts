import { once } from "node:events";
import { createServer } from "node:http";

function describe(error) {
  if (!(error instanceof Error)) return String(error);
  const cause = error.cause ? ` <- ${describe(error.cause)}` : "";
  return `${error.name} ${error.code ?? "-"} ${JSON.stringify(error.message)}${cause}`;
}

/** Prints what each case gives or throws, under its name, and without ports. */
export async function report(cases) {
  for (const [name, work] of Object.entries(cases)) {
    let line;
    try {
      line = `${name}: ${JSON.stringify(await work())}`;
    } catch (error) {
      line = `${name}! ${describe(error)}`;
    }
    console.log(line.replace(/127\.0\.0\.1:\d+/g, "HOST").replaceAll("\\r\\n", "|"));
  }
}

/** Gives the origin. Neither the server nor its connections keep the process alive. */
export async function listen(server) {
  server.on("connection", (socket) => socket.unref().on("error", () => {}));
  await once(server.listen(0, "127.0.0.1"), "listening");
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

/** Gives the origin of a server of HTTP. */
export function serve(handler) {
  return listen(createServer(handler));
}

export function streaming(...chunks) {
  const body = new ReadableStream({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(Buffer.from(chunk));
      controller.close();
    },
  });
  return { method: "POST", body, duplex: "half" };
}

export async function summary(response) {
  const { status, statusText, type, url, headers, body } = response;
  return [status, statusText, type, url, [...headers].join("|"), body && (await response.text())];
}

/** Waits for something that only the server is to see. */
export function keptAlive(promise) {
  const timer = setTimeout(() => {}, 10_000);
  return promise.finally(() => clearTimeout(timer));
}
