// The members of Node 24's `process` that we lack.

import { processObject } from "./object.ts";

const NOT_NODE = "remove the test: the program does not run on Node";
const INPUT = "pass the input through `process.argv` or `process.env`";
const MEASURE = "measure from outside, as with `/usr/bin/time -v`";
const LAUNCHER = "do this in the script that starts the program";
const IDENTITY = "pass it in through `process.env`";
const EXIT = "use `process.exit`";
const HANDLES = "call the timer's own method";
const FINALIZATION = "listen for the `exit` event";
const UNCAUGHT = "listen for the `uncaughtException` event";
const WARN = "use `console.warn`";
const MODULES = "import what is needed: nothing can be loaded at run time";
const TOOLING = "remove it: it belongs to Node's own tooling";
const INTERNAL = "use a documented API: this one is internal to Node";

defineMembers(processObject, {
  version: missing("`process.version` is not implemented", NOT_NODE),
  versions: missing("`process.versions` is not implemented", NOT_NODE),
  release: missing("`process.release` is not implemented", NOT_NODE),
  config: missing("`process.config` is not implemented", NOT_NODE),
  features: missing("`process.features` is not implemented", NOT_NODE),
  allowedNodeEnvironmentFlags: missing(
    "`process.allowedNodeEnvironmentFlags` is not implemented",
    NOT_NODE,
  ),
  stdin: missing("`process.stdin` is not implemented", INPUT),
  openStdin: missing("`process.openStdin` is not implemented", INPUT),
  cpuUsage: missing("`process.cpuUsage` is not implemented", MEASURE),
  threadCpuUsage: missing("`process.threadCpuUsage` is not implemented", MEASURE),
  resourceUsage: missing("`process.resourceUsage` is not implemented", MEASURE),
  memoryUsage: missing("`process.memoryUsage` is not implemented", MEASURE),
  constrainedMemory: missing("`process.constrainedMemory` is not implemented", MEASURE),
  availableMemory: missing("`process.availableMemory` is not implemented", MEASURE),
  getActiveResourcesInfo: missing("`process.getActiveResourcesInfo` is not implemented", MEASURE),
  report: missing("`process.report` is not implemented", MEASURE),
  chdir: missing("`process.chdir` is not implemented", LAUNCHER),
  umask: missing("`process.umask` is not implemented", LAUNCHER),
  title: missing("`process.title` is not implemented", LAUNCHER),
  kill: missing("`process.kill` is not implemented", LAUNCHER),
  execve: missing("`process.execve` is not implemented", LAUNCHER),
  loadEnvFile: missing("`process.loadEnvFile` is not implemented", LAUNCHER),
  initgroups: missing("`process.initgroups` is not implemented", LAUNCHER),
  setgroups: missing("`process.setgroups` is not implemented", LAUNCHER),
  setegid: missing("`process.setegid` is not implemented", LAUNCHER),
  seteuid: missing("`process.seteuid` is not implemented", LAUNCHER),
  setgid: missing("`process.setgid` is not implemented", LAUNCHER),
  setuid: missing("`process.setuid` is not implemented", LAUNCHER),
  ppid: missing("`process.ppid` is not implemented", IDENTITY),
  getuid: missing("`process.getuid` is not implemented", IDENTITY),
  geteuid: missing("`process.geteuid` is not implemented", IDENTITY),
  getgid: missing("`process.getgid` is not implemented", IDENTITY),
  getegid: missing("`process.getegid` is not implemented", IDENTITY),
  getgroups: missing("`process.getgroups` is not implemented", IDENTITY),
  abort: missing("`process.abort` is not implemented", EXIT),
  reallyExit: missing("`process.reallyExit` is not implemented", EXIT),
  ref: missing("`process.ref` is not implemented", HANDLES),
  unref: missing("`process.unref` is not implemented", HANDLES),
  finalization: missing("`process.finalization` is not implemented", FINALIZATION),
  setUncaughtExceptionCaptureCallback: missing(
    "`process.setUncaughtExceptionCaptureCallback` is not implemented",
    UNCAUGHT,
  ),
  hasUncaughtExceptionCaptureCallback: missing(
    "`process.hasUncaughtExceptionCaptureCallback` is not implemented",
    UNCAUGHT,
  ),
  domain: missing("`process.domain` is not implemented", UNCAUGHT),
  emitWarning: missing("`process.emitWarning` is not implemented", WARN),
  dlopen: missing("`process.dlopen` is not implemented", MODULES),
  binding: missing("`process.binding` is not implemented", MODULES),
  moduleLoadList: missing("`process.moduleLoadList` is not implemented", MODULES),
  sourceMapsEnabled: missing("`process.sourceMapsEnabled` is not implemented", TOOLING),
  setSourceMapsEnabled: missing("`process.setSourceMapsEnabled` is not implemented", TOOLING),
  debugPort: missing("`process.debugPort` is not implemented", TOOLING),
  _rawDebug: missing("`process._rawDebug` is not implemented", INTERNAL),
  _linkedBinding: missing("`process._linkedBinding` is not implemented", INTERNAL),
  _events: missing("`process._events` is not implemented", INTERNAL),
  _eventsCount: missing("`process._eventsCount` is not implemented", INTERNAL),
  _maxListeners: missing("`process._maxListeners` is not implemented", INTERNAL),
  _exiting: missing("`process._exiting` is not implemented", INTERNAL),
  _getActiveRequests: missing("`process._getActiveRequests` is not implemented", INTERNAL),
  _getActiveHandles: missing("`process._getActiveHandles` is not implemented", INTERNAL),
  _kill: missing("`process._kill` is not implemented", INTERNAL),
  _fatalException: missing("`process._fatalException` is not implemented", INTERNAL),
  _tickCallback: missing("`process._tickCallback` is not implemented", INTERNAL),
  _debugProcess: missing("`process._debugProcess` is not implemented", INTERNAL),
  _debugEnd: missing("`process._debugEnd` is not implemented", INTERNAL),
  _startProfilerIdleNotifier: missing(
    "`process._startProfilerIdleNotifier` is not implemented",
    INTERNAL,
  ),
  _stopProfilerIdleNotifier: missing(
    "`process._stopProfilerIdleNotifier` is not implemented",
    INTERNAL,
  ),
  _preload_modules: missing("`process._preload_modules` is not implemented", INTERNAL),
});
