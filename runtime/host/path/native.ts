// The style of the system that the program was built for.

import * as posix from "./posix.ts";
import * as win32 from "./win32.ts";

declare function isWindows(): boolean;

export const resolve = isWindows() ? win32.resolve : posix.resolve;
export const normalize = isWindows() ? win32.normalize : posix.normalize;
export const isAbsolute = isWindows() ? win32.isAbsolute : posix.isAbsolute;
export const join = isWindows() ? win32.join : posix.join;
export const relative = isWindows() ? win32.relative : posix.relative;
export const toNamespacedPath = isWindows() ? win32.toNamespacedPath : posix.toNamespacedPath;
export const dirname = isWindows() ? win32.dirname : posix.dirname;
export const basename = isWindows() ? win32.basename : posix.basename;
export const extname = isWindows() ? win32.extname : posix.extname;
export const format = isWindows() ? win32.format : posix.format;
export const parse = isWindows() ? win32.parse : posix.parse;
export const matchesGlob = isWindows() ? win32.matchesGlob : posix.matchesGlob;
export const sep = isWindows() ? win32.sep : posix.sep;
export const delimiter = isWindows() ? win32.delimiter : posix.delimiter;
