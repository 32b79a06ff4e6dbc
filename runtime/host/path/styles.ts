// The objects `path.posix` and `path.win32`, each of which holds both.

import * as posixStyle from "./posix.ts";
import * as win32Style from "./win32.ts";

export const posix = {
  resolve: posixStyle.resolve,
  normalize: posixStyle.normalize,
  isAbsolute: posixStyle.isAbsolute,
  join: posixStyle.join,
  relative: posixStyle.relative,
  toNamespacedPath: posixStyle.toNamespacedPath,
  dirname: posixStyle.dirname,
  basename: posixStyle.basename,
  extname: posixStyle.extname,
  format: posixStyle.format,
  parse: posixStyle.parse,
  matchesGlob: posixStyle.matchesGlob,
  sep: posixStyle.sep,
  delimiter: posixStyle.delimiter,
  win32: {},
  posix: {},
  _makeLong: posixStyle.toNamespacedPath,
};

export const win32 = {
  resolve: win32Style.resolve,
  normalize: win32Style.normalize,
  isAbsolute: win32Style.isAbsolute,
  join: win32Style.join,
  relative: win32Style.relative,
  toNamespacedPath: win32Style.toNamespacedPath,
  dirname: win32Style.dirname,
  basename: win32Style.basename,
  extname: win32Style.extname,
  format: win32Style.format,
  parse: win32Style.parse,
  matchesGlob: win32Style.matchesGlob,
  sep: win32Style.sep,
  delimiter: win32Style.delimiter,
  win32: {},
  posix,
  _makeLong: win32Style.toNamespacedPath,
};

posix.posix = posix;
posix.win32 = win32;
win32.win32 = win32;
