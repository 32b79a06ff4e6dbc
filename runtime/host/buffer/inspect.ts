import type { Inspect, InspectOptions } from "../web/interfaces.ts";

declare function bytesDecode(view: Uint8Array, start: number, end: number, as: "hex"): string;
declare function bytesHaveProperties(view: Uint8Array): boolean;

export const inspectLimit = { bytes: 50 };

const BARE_OBJECT_OPENING = "[Object: null prototype] { ";

export function inspect(this: Uint8Array, _depth: unknown, options?: InspectOptions): string {
  const shown = Math.min(Math.floor(inspectLimit.bytes), this.length);
  let text = "";
  for (let i = 0; i < shown; i++) text += (i > 0 ? " " : "") + bytesDecode(this, i, i + 1, "hex");
  const rest = this.length - inspectLimit.bytes;
  if (rest > 0) text += ` ... ${rest} more byte${rest > 1 ? "s" : ""}`;
  // Node's method has two parameters.
  const inspectValue: Inspect | undefined = arguments[2];
  const extras = options && inspectValue ? showProperties(this, options, inspectValue) : "";
  if (extras !== "") text += (this.length > 0 ? ", " : "") + extras;
  return `<${className(this)} ${text}>`;
}

function showProperties(
  buffer: Uint8Array,
  options: InspectOptions,
  inspectValue: Inspect,
): string {
  if (!bytesHaveProperties(buffer)) return "";
  const properties: Record<PropertyKey, unknown> = { __proto__: null, ...(buffer as object) };
  for (let i = buffer.length - 1; i >= 0; i--) delete properties[i];
  if (Reflect.ownKeys(properties).length === 0) return "";
  const text = inspectValue(properties, { ...options, breakLength: Infinity, compact: true });
  return text.slice(BARE_OBJECT_OPENING.length, -2);
}

function className(buffer: Uint8Array): string {
  const type: unknown = buffer.constructor;
  return typeof type === "function" && Object.hasOwn(type, "name") ? type.name : "Buffer";
}
