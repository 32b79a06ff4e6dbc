// fetch and WebSocket, against servers on loopback.

import { testBodies } from "./bodies.ts";
import { testEncodings } from "./encodings.ts";
import { testLocalUrls } from "./local.ts";
import { testRedirects } from "./redirects.ts";
import { testRequests, testResponses } from "./wire.ts";
import { testWebSockets } from "./websockets.ts";

await testLocalUrls();
await testRequests();
await testResponses();
await testRedirects();
await testBodies();
await testEncodings();
await testWebSockets();
