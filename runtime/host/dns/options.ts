// What `lookup` is asked for.

import { invalidArgType, invalidArgValue } from "../errors/codes.ts";
import { validateBoolean, validateNumber } from "../errors/validators.ts";

export const V4MAPPED = 8;
export const ALL = 16;
export const ADDRCONFIG = 32;

export type Order = "verbatim" | "ipv4first" | "ipv6first";

export interface Query {
  family: number;
  hints: number;
  all: boolean;
  order: Order;
}

interface Given {
  family?: unknown;
  hints?: unknown;
  all?: unknown;
  verbatim?: unknown;
  order?: unknown;
}

let defaultOrder: Order = "verbatim";

function checkedOrder(order: unknown, name: string): Order {
  if (order === "verbatim" || order === "ipv4first" || order === "ipv6first") return order;
  throw invalidArgValue(name, order, "must be one of: 'verbatim', 'ipv4first', 'ipv6first'");
}

export function getDefaultResultOrder(): Order {
  return defaultOrder;
}

export function setDefaultResultOrder(order: unknown): void {
  defaultOrder = checkedOrder(order, "dnsOrder");
}

function checkedFamily(family: unknown, name: string): number {
  if (family === 0 || family === 4 || family === 6) return family;
  throw invalidArgValue(name, family, "must be one of: 0, 4, 6");
}

function checkedHints(given: unknown): number {
  validateNumber(given, "options.hints");
  const hints = given >>> 0;
  if ((hints & ~(V4MAPPED | ALL | ADDRCONFIG)) !== 0) throw invalidArgValue("hints", hints);
  return hints;
}

function orderIn({ verbatim, order }: Given): Order {
  const hasVerbatim = verbatim !== undefined && verbatim !== null;
  if (hasVerbatim) validateBoolean(verbatim, "options.verbatim");
  if (order !== undefined && order !== null) return checkedOrder(order, "options.order");
  if (!hasVerbatim) return defaultOrder;
  return verbatim ? "verbatim" : "ipv4first";
}

/** Only the callback form knows a family by its name. */
export function queryFrom(options: unknown, takesFamilyNames: boolean): Query {
  if (typeof options === "number")
    return { family: checkedFamily(options, "family"), hints: 0, all: false, order: defaultOrder };
  if (options !== undefined && typeof options !== "object")
    throw invalidArgType("options", "of type object or integer", options);
  const given: Given = options ?? {};
  const hints = checkedHints(given.hints ?? 0);
  const named = given.family === "IPv4" ? 4 : given.family === "IPv6" ? 6 : given.family;
  const family = checkedFamily((takesFamilyNames ? named : given.family) ?? 0, "options.family");
  const all = given.all ?? false;
  validateBoolean(all, "options.all");
  return { family, hints, all, order: orderIn(given) };
}
