// process.getActiveResourcesInfo: what keeps the event loop alive.

import { arrayAppend } from "../../core/operations.ts";
import { JsArray } from "../../core/structs.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { listIoResources } from "../io-phases.ts";
import { referencedPortCount } from "../port-phases.ts";
import { referencedImmediateCount } from "../timers/immediates.ts";
import { referencedTimerCount } from "../timers/schedule.ts";
import { processObject } from "./object.ts";

function appendCopies(names: JsArray, name: string, count: i32): void {
  for (let i = 0; i < count; i++) arrayAppend(names, name);
}

function getActiveResourcesInfo(this: unknown): unknown {
  const names: JsArray = [];
  listIoResources(names);
  appendCopies(names, "MessagePort", referencedPortCount());
  appendCopies(names, "Timeout", referencedTimerCount());
  appendCopies(names, "Immediate", referencedImmediateCount());
  return names;
}

defineMembers(
  processObject,
  { getActiveResourcesInfo: getActiveResourcesInfo },
  ASSIGNED_ATTRIBUTES,
);
