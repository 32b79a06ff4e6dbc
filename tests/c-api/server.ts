import { readFile } from "node:fs/promises";
import { createServer } from "node:net";

const server = createServer((socket) => {
  socket.once("data", async (path) => socket.end(await readFile(`${path}`)));
});

/** Answers each path with what its file holds. Gives the port. */
export function listen(): Promise<number> {
  return new Promise((resolve) => {
    server.listen(0, "127.0.0.1", () => resolve((server.address() as { port: number }).port));
  });
}

export function close(): void {
  server.close();
}
