// `cp`, whose filter may give a promise. The event loop turns between its steps.

import {
  codedSystemError,
  EINVAL,
  EISDIR,
  ENOTDIR,
  errnoName,
  type SystemError,
} from "../../errors/system.ts";
import { process } from "../../process/process.ts";
import { firstStep, type Settings, type Step } from "../copy-tree.ts";
import { callBack, checkedCallback, promised } from "./tasks.ts";

type Options = Partial<Settings> | undefined;

/** Node words the refusals of `cp` otherwise than those of `cpSync`. */
function reworded(error: SystemError, { from, to }: Step): Error {
  const refusal = (summary: string, errno: number, message: string, path = to): Error => {
    const info = { message, path, syscall: "cp", errno: -errno, code: errnoName(errno) };
    return codedSystemError(error.code as string, summary, info);
  };
  switch (error.code) {
    case "ERR_FS_CP_EINVAL":
      return error.message.startsWith("src and dest")
        ? refusal("Invalid src or dest", EINVAL, "src and dest cannot be the same")
        : refusal(
            "Invalid src or dest",
            EINVAL,
            `cannot copy ${from} to a subdirectory of self ${to}`,
          );
    case "ERR_FS_CP_DIR_TO_NON_DIR":
      return refusal(
        "Cannot overwrite non-directory with directory",
        EISDIR,
        `cannot overwrite non-directory ${to} with directory ${from}`,
      );
    case "ERR_FS_CP_NON_DIR_TO_DIR":
      return refusal(
        "Cannot overwrite directory with non-directory",
        ENOTDIR,
        `cannot overwrite directory ${to} with non-directory ${from}`,
      );
    case "ERR_FS_CP_FIFO_PIPE":
      return refusal("Cannot copy a FIFO pipe", EINVAL, `cannot copy a FIFO pipe: ${to}`);
    case "ERR_FS_CP_SOCKET":
      return refusal("Cannot copy a socket file", EINVAL, `cannot copy a socket file: ${to}`);
    case "ERR_FS_EISDIR":
      return refusal("Path is a directory", EISDIR, `${from} is a directory (not copied)`, from);
    default:
      return error;
  }
}

async function takeAll(steps: Step[]): Promise<void> {
  while (steps.length > 0) {
    const step = steps.pop() as Step;
    const { filter, from, to } = step;
    if (filter !== undefined && !(await filter(from, to))) continue;
    try {
      await promised((done) => callBack(done, () => step.take(steps)));
    } catch (error) {
      throw reworded(error as SystemError, step);
    }
  }
}

export async function promiseCopy(from: unknown, to: unknown, options?: Options): Promise<void> {
  await takeAll([firstStep(from, to, options)]);
}

export function cp(from: unknown, to: unknown, options: unknown, last?: unknown): void {
  if (typeof options === "function") return cp(from, to, undefined, options);
  const callback = checkedCallback(last);
  takeAll([firstStep(from, to, options as Options)]).then(
    () => process.nextTick(() => callback(null)),
    (error) => process.nextTick(() => callback(error)),
  );
}
