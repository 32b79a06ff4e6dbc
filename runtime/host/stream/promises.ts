import { promisePipeline, type Stage } from "./pipeline.ts";

export { finished } from "./finished.ts";

export function pipeline(...stages: Stage[]): Promise<unknown> {
  return promisePipeline(stages);
}
