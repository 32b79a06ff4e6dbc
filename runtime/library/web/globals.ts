// The globals that the host layer supplies.

import { globalObject } from "../core/intrinsics.ts";
import { ASSIGNED_ATTRIBUTES } from "../node/attributes.ts";

function makeBuffer(): unknown {
  return hostExport("buffer/buffer.ts", "Buffer");
}

function makeAtob(): unknown {
  return hostExport("buffer/base64.ts", "atob");
}

function makeBtoa(): unknown {
  return hostExport("buffer/base64.ts", "btoa");
}

function makeDomException(): unknown {
  return hostExport("web/dom-exception.ts", "DOMException");
}

defineMembers(globalObject, {
  Buffer: lazy(makeBuffer),
  DOMException: lazy(makeDomException),
});
defineMembers(globalObject, { atob: lazy(makeAtob), btoa: lazy(makeBtoa) }, ASSIGNED_ATTRIBUTES);
