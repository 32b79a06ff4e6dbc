import { missingFunction } from "../missing.ts";

const HELP = "there is no networking";

export const createSocket = missingFunction("dgram.createSocket", HELP);
export const Socket = missingFunction("dgram.Socket", HELP);
