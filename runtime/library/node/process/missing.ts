// The members of Node 24's `process` that we lack.

import { asMethod } from "../stand-in.ts";
import { processObject } from "./object.ts";

const NOT_NODE = "remove the test: the program does not run on Node";
const INPUT = "use `process.stdin`";
const MEASURE = "measure from outside, as with `/usr/bin/time -v`";
const LAUNCHER = "do this in the script that starts the program";
const IDENTITY = "pass it in through `process.env`";
const HANDLES = "call the timer's own method";
const FINALIZATION = "listen for the `exit` event";
const UNCAUGHT = "listen for the `uncaughtException` event";
const MODULES = "import what is needed: nothing can be loaded at run time";
const TOOLING = "remove it: it belongs to Node's own tooling";
const INTERNAL = "use a documented API: this one is internal to Node";

defineMembers(processObject, {
  allowedNodeEnvironmentFlags: missing(
    "`process.allowedNodeEnvironmentFlags` is not implemented",
    NOT_NODE,
  ),
  openStdin: missing("`process.openStdin` is not implemented", INPUT, asMethod),
  threadCpuUsage: missing("`process.threadCpuUsage` is not implemented", MEASURE, asMethod),
  constrainedMemory: missing("`process.constrainedMemory` is not implemented", MEASURE, asMethod),
  availableMemory: missing("`process.availableMemory` is not implemented", MEASURE, asMethod),
  report: missing("`process.report` is not implemented", MEASURE),
  execve: missing("`process.execve` is not implemented", LAUNCHER, asMethod),
  loadEnvFile: missing("`process.loadEnvFile` is not implemented", LAUNCHER, asMethod),
  initgroups: missing("`process.initgroups` is not implemented", LAUNCHER, asMethod),
  setgroups: missing("`process.setgroups` is not implemented", LAUNCHER, asMethod),
  setegid: missing("`process.setegid` is not implemented", LAUNCHER, asMethod),
  seteuid: missing("`process.seteuid` is not implemented", LAUNCHER, asMethod),
  setgid: missing("`process.setgid` is not implemented", LAUNCHER, asMethod),
  setuid: missing("`process.setuid` is not implemented", LAUNCHER, asMethod),
  getgroups: missing("`process.getgroups` is not implemented", IDENTITY, asMethod),
  ref: missing("`process.ref` is not implemented", HANDLES, asMethod),
  unref: missing("`process.unref` is not implemented", HANDLES, asMethod),
  finalization: missing("`process.finalization` is not implemented", FINALIZATION),
  setUncaughtExceptionCaptureCallback: missing(
    "`process.setUncaughtExceptionCaptureCallback` is not implemented",
    UNCAUGHT,
    asMethod,
  ),
  hasUncaughtExceptionCaptureCallback: missing(
    "`process.hasUncaughtExceptionCaptureCallback` is not implemented",
    UNCAUGHT,
    asMethod,
  ),
  dlopen: missing("`process.dlopen` is not implemented", MODULES, asMethod),
  binding: missing("`process.binding` is not implemented", MODULES, asMethod),
  moduleLoadList: missing("`process.moduleLoadList` is not implemented", MODULES),
  setSourceMapsEnabled: missing(
    "`process.setSourceMapsEnabled` is not implemented",
    TOOLING,
    asMethod,
  ),
  _rawDebug: missing("`process._rawDebug` is not implemented", INTERNAL, asMethod),
  _linkedBinding: missing("`process._linkedBinding` is not implemented", INTERNAL, asMethod),
  _getActiveRequests: missing(
    "`process._getActiveRequests` is not implemented",
    INTERNAL,
    asMethod,
  ),
  _getActiveHandles: missing("`process._getActiveHandles` is not implemented", INTERNAL, asMethod),
  _kill: missing("`process._kill` is not implemented", INTERNAL, asMethod),
  _fatalException: missing("`process._fatalException` is not implemented", INTERNAL, asMethod),
  _tickCallback: missing("`process._tickCallback` is not implemented", INTERNAL, asMethod),
  _debugProcess: missing("`process._debugProcess` is not implemented", INTERNAL, asMethod),
  _debugEnd: missing("`process._debugEnd` is not implemented", INTERNAL, asMethod),
  _startProfilerIdleNotifier: missing(
    "`process._startProfilerIdleNotifier` is not implemented",
    INTERNAL,
    asMethod,
  ),
  _stopProfilerIdleNotifier: missing(
    "`process._stopProfilerIdleNotifier` is not implemented",
    INTERNAL,
    asMethod,
  ),
  _preload_modules: missing("`process._preload_modules` is not implemented", INTERNAL),
});
