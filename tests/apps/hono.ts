import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import { getCookie, setSignedCookie } from "hono/cookie";
import { cors } from "hono/cors";
import { etag } from "hono/etag";
import { streamText } from "hono/streaming";

const app = new Hono();
app.use(cors());
app.use("/long", compress());
app.use("/notes/*", etag(), bodyLimit({ maxSize: 1024 }));
app.use(
  "/static/*",
  serveStatic({ root: "files", rewriteRequestPath: (path) => path.slice("/static".length) }),
);

app.get("/notes/:id", (c) => c.json({ ...c.req.param(), query: c.req.query() }));
app.post("/notes", async (c) =>
  c.json(
    c.req.header("content-type") === "application/json"
      ? await c.req.json()
      : await c.req.parseBody(),
    201,
  ),
);
app.get("/long", (c) => c.text("long ".repeat(1000)));
app.get("/cookie", async (c) => {
  await setSignedCookie(c, "a", "b", "secret");
  return c.json(getCookie(c));
});
app.get("/moved", (c) => c.redirect("/notes/é"));
app.get("/stream", (c) =>
  streamText(c, async (stream) => {
    for (const line of ["a", "b"]) await stream.writeln(line);
  }),
);
app.get("/failing", () => {
  throw new Error("it failed");
});
app.onError((error, c) => c.json({ error: error.name }, 500));

const server = serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1" }, ({ port }) =>
  console.log(`listening on port ${port}`),
);
process.once("SIGTERM", () => server.close());
