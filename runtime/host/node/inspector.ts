import { missingFunction, missingObject } from "../missing.ts";

const HELP = "remove it: it belongs to Node's own tooling";

export const open = missingFunction("inspector.open", HELP);
export const close = missingFunction("inspector.close", HELP);
export const url = missingFunction("inspector.url", HELP);
export const waitForDebugger = missingFunction("inspector.waitForDebugger", HELP);
export const console = missingObject("inspector.console", HELP);
export const Session = missingFunction("inspector.Session", HELP);
export const Network = missingObject("inspector.Network", HELP);
export const NetworkResources = missingObject("inspector.NetworkResources", HELP);
export const DOMStorage = missingObject("inspector.DOMStorage", HELP);
