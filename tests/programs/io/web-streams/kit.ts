export function describe(error) {
  return error instanceof Error ? `${error.name} ${error.code} ${error.message}` : `${error}`;
}

/** Prints what each case gives, throws or is rejected with. */
export async function run(topic, cases) {
  console.log(`-- ${topic}`);
  for (const [index, work] of cases.entries()) {
    let how = "throws";
    try {
      const result = work();
      how = "rejects";
      console.log(index, await result);
    } catch (error) {
      console.log(index, how, describe(error));
    }
  }
}

export function settled() {
  return new Promise((resolve) => setImmediate(resolve));
}

export function controlled(source = {}, strategy?) {
  let controller;
  const stream = new ReadableStream({ ...source, start: (c) => (controller = c) }, strategy);
  return { stream, controller };
}

export function locked(stream) {
  if (stream instanceof ReadableStream) stream.getReader();
  else stream.getWriter();
  return stream;
}

export function released(holder) {
  holder.releaseLock();
  return holder;
}

export function recordingSink(log, strategy?) {
  const sink = {
    write: (chunk) => void log.push(chunk),
    close: () => void log.push("closed"),
    abort: (reason) => void log.push(`aborted: ${describe(reason)}`),
  };
  return new WritableStream(sink, strategy);
}
