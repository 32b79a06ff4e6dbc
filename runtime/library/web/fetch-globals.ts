// The globals of fetch and of WebSocket.

import { globalObject } from "../core/intrinsics.ts";
import { ASSIGNED_ATTRIBUTES } from "../node/attributes.ts";

function makeFetch(): unknown {
  return namedExport("fetch/fetch.ts", "fetch");
}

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

function makeWebSocket(): unknown {
  return namedExport("websocket/websocket.ts", "WebSocket");
}

defineMembers(globalObject, { fetch: lazy(makeFetch) }, ASSIGNED_ATTRIBUTES);
defineMembers(globalObject, {
  FormData: lazy(makeFormData),
  Headers: lazy(makeHeaders),
  Request: lazy(makeRequest),
  Response: lazy(makeResponse),
  CloseEvent: lazy(makeCloseEvent),
  WebSocket: lazy(makeWebSocket),
});
