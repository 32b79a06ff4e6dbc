// Input and output that may wait. The kernel never calls the program: it queues events, which the
// event loop takes. A handle is a small number that is not negative. A failure gives a negative
// errno, with Linux's numbers, and libuv's for looking up names. Text ends with a zero byte.
//
// The events, by number:
//
//   1 data        `value` bytes have been read, 65,536 at most
//   2 end         nothing more can be read: `value` is 0, or an errno
//   3 connection  `value` is the handle of a connection that has been accepted, or an errno
//   4 connected   `value` is 0, or an errno
//   5 written     likewise
//   6 shut down   likewise
//   7 exited      `value` is the exit code, and `extra` the signal or 0
//   8 done        `value` is the result, and `extra` the size of any data. The handle is then gone
//   9 changed     `extra` bytes of data name the file; `value` is 1 for a rename, 2 for a change, or an errno

/** @reads If not, no other intrinsic here may be called. */
declare function ioIsLinked(): boolean;
/** @writes Returns once there are events, a watched signal has come, or that long has passed. */
declare function ioWait(milliseconds: number): void;
/** @writes Stores four int32s, which are the event's number, handle, `value` and `extra`. False if none is queued. */
declare function ioNextEvent(event: Bytes, data: Bytes): boolean;
/**
 * @writes Another's loop is about to wait, and must be woken by the next event: in C through a descriptor,
 * and in Java through the gate. False if it must not wait at all.
 */
declare function ioHandOver(): boolean;
/** @writes Until it is undone, new handles belong to a new loop, and only that one is waited for. */
declare function ioUseInnerLoop(isInner: boolean): i32;

/** @writes No event of the handle is given after this, and no buffer of its writes is read. */
declare function ioClose(handle: i32): void;

/**
 * @writes Listens on an IP address, or with a negative port on a path. The flags are 1 for IPv6 alone,
 * 2 to share the port, and 4 and 8 to let all users read and write a path. Gives the handle.
 */
declare function ioListen(address: Bytes, port: i32, backlog: i32, flags: i32): i32;
/** @writes Likewise to an address or a path. An empty `from` and a port of 0 leave those to the system. */
declare function ioConnect(address: Bytes, port: i32, from: Bytes, fromPort: i32): i32;
/** @writes A stream for a terminal, a pipe or a socket. EINVAL for a file. Closing it leaves 0, 1 and 2 open. */
declare function ioOpenStream(descriptor: i32): i32;
/** @writes Stores this end's or the peer's IP address, and gives the port. `result` has 128 bytes. */
declare function ioAddress(handle: i32, ofPeer: boolean, result: Bytes): i32;
/**
 * @writes The options are 0 to read, 1 for TCP_NODELAY, 2 for the seconds before keep-alive probes or
 * else -1, 3 for a terminal's raw mode, and 4 to reset the connection when it is closed.
 */
declare function ioSetOption(handle: i32, option: i32, value: i32): i32;
/** @writes Gives how many bytes the system took at once, which may be none. Not while a write is waiting. */
declare function ioTryWrite(handle: i32, bytes: Bytes, start: i32, count: i32): i32;
/** @writes One at a time. The caller keeps the bytes alive until the event. */
declare function ioWrite(handle: i32, bytes: Bytes, start: i32, count: i32): i32;
/** @writes Ends this side's writing, after any write that is waiting. */
declare function ioShutDown(handle: i32): i32;

/**
 * @writes Starts a process, and gives its handle. `texts` has the file, the folder or an empty text, the
 * arguments from the zeroth, and the environment. `numbers` has int32s: the counts of arguments, variables
 * and descriptors; 1 to detach; the user and the group, or -1; the process's id, which this stores; and then
 * for each of the child's descriptors one of ours to inherit, -1 for none, -2 for a new pipe, whose handle
 * this stores, or -3 less the handle of a stream to share.
 */
declare function ioSpawn(texts: Bytes, numbers: Bytes): i32;
/** @writes */
declare function ioKill(handle: i32, signal: i32): i32;

/** @writes `family` is 0, 4 or 6, and the flags are Linux's AI_ ones. The data is addresses, each ended by a zero byte. */
declare function ioLookUp(name: Bytes, family: i32, flags: i32): i32;
/**
 * @writes On another thread, runs `readSome` (0), `writeSome` (1), `syncFile` (2), or `openFile` (3) with the
 * path in `bytes`, the flags in `start` and the mode in `count`. The caller keeps the bytes alive until the event.
 */
declare function ioWorkOnFile(
  operation: i32,
  descriptor: i32,
  bytes: Bytes,
  start: i32,
  count: i32,
  position: number,
): i32;
/** @writes Watches a file, or the entries of a folder. */
declare function ioWatch(path: Bytes): i32;
