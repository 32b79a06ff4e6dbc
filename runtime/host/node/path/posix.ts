export * from "../../path/posix.ts";
export { toNamespacedPath as _makeLong } from "../../path/posix.ts";
export { posix as default, posix, win32 } from "../../path/styles.ts";
