import { missingFunction, missingObject } from "../missing.ts";

const HELP = "there is no networking";

export const Agent = missingFunction("https.Agent", HELP);
export const globalAgent = missingObject("https.globalAgent", HELP);
export const Server = missingFunction("https.Server", HELP);
export const createServer = missingFunction("https.createServer", HELP);
export const get = missingFunction("https.get", HELP);
export const request = missingFunction("https.request", HELP);
