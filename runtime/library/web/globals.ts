// The globals that the host layer supplies.

import { globalObject } from "../core/intrinsics.ts";
import { ASSIGNED_ATTRIBUTES } from "../node/attributes.ts";

function makeBuffer(): unknown {
  return namedExport("buffer/buffer.ts", "Buffer");
}

function makeUrl(): unknown {
  return namedExport("url/url.ts", "URL");
}

function makeUrlSearchParams(): unknown {
  return namedExport("url/search-params.ts", "URLSearchParams");
}

function makeDomException(): unknown {
  return namedExport("web/dom-exception.ts", "DOMException");
}

function makeAbortController(): unknown {
  return namedExport("web/abort.ts", "AbortController");
}

function makeAbortSignal(): unknown {
  return namedExport("web/abort.ts", "AbortSignal");
}

function makeEvent(): unknown {
  return namedExport("web/event.ts", "Event");
}

function makeEventTarget(): unknown {
  return namedExport("web/event-target.ts", "EventTarget");
}

function makeCustomEvent(): unknown {
  return namedExport("web/event.ts", "CustomEvent");
}

function makeMessageChannel(): unknown {
  return namedExport("messaging/ports.ts", "MessageChannel");
}

function makeMessagePort(): unknown {
  return namedExport("messaging/ports.ts", "MessagePort");
}

function makeMessageEvent(): unknown {
  return namedExport("messaging/message-event.ts", "MessageEvent");
}

function makeCryptoClass(): unknown {
  return namedExport("crypto/web-crypto.ts", "Crypto");
}

function makeNavigatorClass(): unknown {
  return namedExport("web/navigator.ts", "Navigator");
}

function makeStructuredClone(): unknown {
  return namedExport("messaging/structured-clone.ts", "structuredClone");
}

function makeAtob(): unknown {
  return namedExport("buffer/base64.ts", "atob");
}

function makeBtoa(): unknown {
  return namedExport("buffer/base64.ts", "btoa");
}

function makeCrypto(): unknown {
  return namedObject("crypto/web-crypto.ts", "crypto");
}

function makeNavigator(): unknown {
  return namedObject("web/navigator.ts", "navigator");
}

defineMembers(globalObject, {
  Buffer: lazy(makeBuffer),
  URL: lazy(makeUrl),
  URLSearchParams: lazy(makeUrlSearchParams),
  DOMException: lazy(makeDomException),
  AbortController: lazy(makeAbortController),
  AbortSignal: lazy(makeAbortSignal),
  Event: lazy(makeEvent),
  EventTarget: lazy(makeEventTarget),
  CustomEvent: lazy(makeCustomEvent),
  MessageChannel: lazy(makeMessageChannel),
  MessagePort: lazy(makeMessagePort),
  MessageEvent: lazy(makeMessageEvent),
  Crypto: lazy(makeCryptoClass),
  Navigator: lazy(makeNavigatorClass),
});
defineMembers(
  globalObject,
  {
    structuredClone: lazy(makeStructuredClone),
    atob: lazy(makeAtob),
    btoa: lazy(makeBtoa),
    crypto: lazy(makeCrypto),
    navigator: lazy(makeNavigator),
  },
  ASSIGNED_ATTRIBUTES,
);
