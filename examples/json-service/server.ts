// A JSON service that keeps notes in memory: `PORT=3000 json-service`, and then `curl localhost:3000/notes`.

import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

interface Note {
  id: number;
  text: string;
  done: boolean;
}

const LARGEST_BODY = 65536;
const NOTE_PATH = /^\/notes\/(\d+)$/;

const notes = new Map<number, Note>([[1, { id: 1, text: "Try nts", done: true }]]);
let nextId = 2;

class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

function reply(response: ServerResponse, status: number, value: unknown): void {
  response.statusCode = status;
  response.setHeader("Content-Type", "application/json");
  response.end(JSON.stringify(value));
}

async function readNote(request: IncomingMessage, id: number): Promise<Note> {
  let body = "";
  for await (const chunk of request.setEncoding("utf8"))
    if (body.length <= LARGEST_BODY) body += chunk;
  if (body.length > LARGEST_BODY) throw new Refusal(413, "the note is too long");
  try {
    const { text, done } = JSON.parse(body);
    if (typeof text === "string") return { id, text, done: done === true };
  } catch {
    throw new Refusal(400, "the body is not a JSON object");
  }
  throw new Refusal(422, "a note needs a text");
}

async function store(
  request: IncomingMessage,
  response: ServerResponse,
  id: number,
  status: number,
): Promise<void> {
  try {
    const note = await readNote(request, id);
    notes.set(id, note);
    reply(response, status, note);
  } catch (error) {
    reply(response, error instanceof Refusal ? error.status : 500, {
      error: (error as Error).message,
    });
  }
}

function route(request: IncomingMessage, response: ServerResponse): void {
  const { method, url = "" } = request;
  const note = notes.get(Number(NOTE_PATH.exec(url)?.[1]));
  if (url === "/notes" && method === "GET") reply(response, 200, [...notes.values()]);
  else if (url === "/notes" && method === "POST") void store(request, response, nextId++, 201);
  else if (note === undefined) reply(response, 404, { error: "not found" });
  else if (method === "GET") reply(response, 200, note);
  else if (method === "PUT") void store(request, response, note.id, 200);
  else if (method === "DELETE") reply(response, 200, { deleted: notes.delete(note.id) });
  else reply(response, 405, { error: `${method} is not allowed` });
}

const server = createServer(route).listen(Number(process.env.PORT ?? 3000), "127.0.0.1", () => {
  console.log(`listening on port ${(server.address() as AddressInfo).port}`);
});

// Requests that are under way are finished, and then nothing keeps the process alive.
process.once("SIGTERM", () => server.close());
