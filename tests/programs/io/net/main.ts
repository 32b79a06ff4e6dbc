// Sockets and servers, over loopback and at a path.
import { arguments_ } from "./arguments.ts";
import { connections } from "./connections.ts";
import { order } from "./order.ts";

await arguments_();
await connections();
await order();
