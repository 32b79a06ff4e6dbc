import { posix, win32 } from "../path/styles.ts";

declare function isWindows(): boolean;

export * from "../path/native.ts";
export { toNamespacedPath as _makeLong } from "../path/native.ts";
export { posix, win32 } from "../path/styles.ts";
export default isWindows() ? win32 : posix;
