import { missingFunction } from "../../missing.ts";

const HELP = "use async generators, or a package such as readable-stream";

export const finished = missingFunction("stream.promises.finished", HELP);
export const pipeline = missingFunction("stream.promises.pipeline", HELP);
