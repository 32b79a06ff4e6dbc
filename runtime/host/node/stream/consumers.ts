import { missingFunction } from "../../missing.ts";

const HELP = "use async generators, or a package such as readable-stream";

export const arrayBuffer = missingFunction("stream.consumers.arrayBuffer", HELP);
export const blob = missingFunction("stream.consumers.blob", HELP);
export const buffer = missingFunction("stream.consumers.buffer", HELP);
export const bytes = missingFunction("stream.consumers.bytes", HELP);
export const text = missingFunction("stream.consumers.text", HELP);
export const json = missingFunction("stream.consumers.json", HELP);
