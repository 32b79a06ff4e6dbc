// process.stdin, which the host layer makes on first use.

import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { processObject } from "./object.ts";

function makeStdin(): unknown {
  return namedObject("process/stdin.ts", "stdin");
}

defineMembers(processObject, { stdin: lazy(makeStdin) }, ASSIGNED_ATTRIBUTES);
