import type { DOMException } from "../web/dom-exception.ts";

declare function webSetCloner(object: object, cloner: () => never): void;

function refuse(): never {
  const Exception = hostExport<typeof DOMException>("web/dom-exception.ts", "DOMException");
  const cause = "Object that needs transfer was found in message but not listed in transferList";
  throw new Exception(cause, "DataCloneError");
}

export function forbidCloning(stream: object): void {
  webSetCloner(stream, refuse);
}
