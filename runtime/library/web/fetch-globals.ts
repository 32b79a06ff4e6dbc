// The globals of fetch.

import { globalObject } from "../core/intrinsics.ts";
import { asClass, asMethod } from "../node/stand-in.ts";

const EVENTS = "use CustomEvent";
const NETWORK = "there is no networking: pass the data in as an argument or import it";

defineMembers(globalObject, {
  CloseEvent: missing("`CloseEvent` is not implemented", EVENTS, asClass),
  fetch: missing("`fetch` is not implemented", NETWORK, asMethod),
  FormData: missing("`FormData` is not implemented", NETWORK, asClass),
  Headers: missing("`Headers` is not implemented", NETWORK, asClass),
  Request: missing("`Request` is not implemented", NETWORK, asClass),
  Response: missing("`Response` is not implemented", NETWORK, asClass),
  WebSocket: missing("`WebSocket` is not implemented", NETWORK, asClass),
});
