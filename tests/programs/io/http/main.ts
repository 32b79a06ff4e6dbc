// The HTTP server and client.
import { client } from "./client.ts";
import { lifetimes } from "./lifetimes.ts";
import { malformed } from "./malformed.ts";
import { refusals } from "./refusals.ts";
import { responses } from "./responses.ts";

await responses();
await malformed();
await client();
await lifetimes();
await refusals();
