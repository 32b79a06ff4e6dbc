// The methods of `process` that the host layer has.

import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { processObject } from "./object.ts";

function makeChdir(): unknown {
  return hostExport("process/control.ts", "chdir");
}

function makeUmask(): unknown {
  return hostExport("process/control.ts", "umask");
}

function makeKill(): unknown {
  return hostExport("process/control.ts", "kill");
}

function makeAbort(): unknown {
  return hostExport("process/control.ts", "abort");
}

function makeCpuUsage(): unknown {
  return namedExport("process/usage.ts", "cpuUsage");
}

function makeResourceUsage(): unknown {
  return namedExport("process/usage.ts", "resourceUsage");
}

function makeMemoryUsage(): unknown {
  return namedExport("process/usage.ts", "memoryUsage");
}

defineMembers(
  processObject,
  {
    chdir: lazy(makeChdir),
    umask: lazy(makeUmask),
    kill: lazy(makeKill),
    abort: lazy(makeAbort),
    cpuUsage: lazy(makeCpuUsage),
    resourceUsage: lazy(makeResourceUsage),
    memoryUsage: lazy(makeMemoryUsage),
  },
  ASSIGNED_ATTRIBUTES,
);
