// The function `util.inspect`.

import {
  copyProperties,
  isCallable,
  isObject,
  toBoolean,
  toNumber,
} from "../../core/operations.ts";
import { customInspectSymbol } from "../../es/symbol/constructor.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { throwArgumentType } from "../errors.ts";
import { defaultInspectOptions, Inspector, readInspectOptions } from "./inspector.ts";
import { formatValue } from "./value.ts";

/** `depth` and `colors` are those of the older form, in which `options` is `showHidden`. */
function inspect(
  this: unknown,
  value: unknown,
  options: unknown,
  depth?: unknown,
  colors?: unknown,
): string {
  const inspector = new Inspector(false);
  if (depth !== undefined) inspector.depth = depth === null ? Infinity : toNumber(depth);
  if (colors !== undefined) inspector.layout.colors = toBoolean(colors);
  if (typeof options === "boolean") inspector.showHidden = options;
  else readInspectOptions(inspector, options);
  return formatValue(inspector, value, 0);
}

function makeColors(): unknown {
  return hostExport("util/colors.ts", "colors");
}

function makeStyles(): unknown {
  return hostExport("util/colors.ts", "styles");
}

export const inspectFunction = builtinFunction(inspect);
defineMembers(
  inspectFunction,
  { custom: customInspectSymbol, colors: lazy(makeColors), styles: lazy(makeStyles) },
  ASSIGNED_ATTRIBUTES,
);
defineMembers(
  inspectFunction,
  {
    get defaultOptions(): unknown {
      return defaultInspectOptions();
    },
    set defaultOptions(options: unknown) {
      if (!isObject(options) || isCallable(options))
        throwArgumentType("options", "of type object", options);
      copyProperties(defaultInspectOptions(), options, null);
    },
  },
  0,
);
