declare const consoleObject: Record<string, unknown>;

export default consoleObject;
export { Console } from "../console/class.ts";
export const {
  log,
  info,
  debug,
  warn,
  error,
  dir,
  time,
  timeEnd,
  timeLog,
  trace,
  assert,
  clear,
  count,
  countReset,
  group,
  groupEnd,
  table,
  dirxml,
  groupCollapsed,
  profile,
  profileEnd,
  timeStamp,
  createTask,
} = consoleObject;
