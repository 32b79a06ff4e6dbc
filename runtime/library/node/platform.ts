// What is known of the system when a program is built. The compiler's WindowsLibrary names these two.

/** In a build for Windows, it has the other's body. @inline */
export function isWindows(): boolean {
  return false;
}

/** @inline */
export function isWindowsOnWindows(): boolean {
  return true;
}
