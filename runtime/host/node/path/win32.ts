export * from "../../path/win32.ts";
export { toNamespacedPath as _makeLong } from "../../path/win32.ts";
export { posix, win32 as default, win32 } from "../../path/styles.ts";
