// Headers, FormData, Request and Response, without the network.

import { testBodies } from "./bodies.ts";
import { testForms } from "./forms.ts";
import { testHeaders } from "./headers.ts";
import { testRequests, testResponses } from "./messages.ts";

await testHeaders();
await testForms();
await testResponses();
await testRequests();
await testBodies();
