import { CONFIGURABLE, ENUMERABLE, WRITABLE } from "../support/descriptor.ts";

/** Those of a property made by assignment, which is how Node makes most of its members. */
export const ASSIGNED_ATTRIBUTES = WRITABLE | ENUMERABLE | CONFIGURABLE;
