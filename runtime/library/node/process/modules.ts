// `process.getBuiltinModule`.

import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { processObject } from "./object.ts";

function makeGetBuiltinModule(): unknown {
  return namedExport("modules/builtins.ts", "getBuiltinModule");
}

defineMembers(processObject, { getBuiltinModule: lazy(makeGetBuiltinModule) }, ASSIGNED_ATTRIBUTES);
