// Modules, classes, async functions and timers.
import { JobQueue } from "./queue.ts";

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 1));
}

async function measure(name: string): Promise<number> {
  await pause();
  if (name === "") throw new RangeError("a job needs a name");
  return name.length;
}

const queue = new JobQueue();
const jobs = ["parse", "", "optimise"].map((name) => queue.add(() => measure(name)));
for (const result of await Promise.allSettled(jobs)) {
  console.log(result.status === "fulfilled" ? result : `failed: ${result.reason}`);
}
