// The globals of fetch and of WebSocket.

import { globalObject } from "../core/intrinsics.ts";
import { asClass, asMethod } from "../node/stand-in.ts";

const NETWORK = "use node:net";

function makeFormData(): unknown {
  return namedExport("fetch/form-data.ts", "FormData");
}

function makeHeaders(): unknown {
  return namedExport("fetch/headers.ts", "Headers");
}

function makeRequest(): unknown {
  return namedExport("fetch/request.ts", "Request");
}

function makeResponse(): unknown {
  return namedExport("fetch/response.ts", "Response");
}

function makeCloseEvent(): unknown {
  return namedExport("websocket/events.ts", "CloseEvent");
}

defineMembers(globalObject, {
  FormData: lazy(makeFormData),
  Headers: lazy(makeHeaders),
  Request: lazy(makeRequest),
  Response: lazy(makeResponse),
  CloseEvent: lazy(makeCloseEvent),
  fetch: missing("`fetch` is not implemented", NETWORK, asMethod),
  WebSocket: missing("`WebSocket` is not implemented", NETWORK, asClass),
});
