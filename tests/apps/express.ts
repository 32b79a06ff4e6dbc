import compression from "compression";
import cookieParser from "cookie-parser";
import express from "express";
import { WebSocketServer } from "ws";

const app = express();
app.use(compression({ threshold: 100 }));
app.use(cookieParser("secret"));
app.use(express.json({ limit: "1kb" }));
app.use(express.urlencoded({ extended: true }));
app.use("/static", express.static("files", { lastModified: false, etag: false }));

const notes = express.Router();
notes.get("/:id", (request, response) =>
  response.json({ ...request.params, query: request.query, ip: request.ip }),
);
notes.post("/", (request, response) =>
  response.status(201).location("/notes/1").json(request.body),
);
app.use("/notes", notes);

app.get("/long", (_, response) => response.type("text").send("long ".repeat(1000)));
app.get("/cookie", (request, response) =>
  response.cookie("a", "b", { signed: true }).json(request.cookies),
);
app.get("/moved", (_, response) => response.redirect("/notes/é"));
app.get("/failing", async () => {
  throw new Error("it failed");
});
app.use((error, _, response, _next) =>
  response.status(error.status ?? 500).json({ error: error.type ?? error.message }),
);

const server = app.listen(0, "127.0.0.1", () =>
  console.log(`listening on port ${server.address().port}`),
);
new WebSocketServer({ server }).on("connection", (socket) =>
  socket.on("message", (data) => socket.send(`${data}!`)),
);
process.once("SIGTERM", () => server.close());
