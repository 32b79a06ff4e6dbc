import { EventEmitter } from "node:events";

export const show = (...values) => console.log(JSON.stringify(values));
export const turn = () => new Promise((resolve) => setImmediate(resolve));

export async function attempt(...actions) {
  for (const action of actions) {
    try {
      show(await action());
    } catch (error) {
      show(error.name, error.code, error.message);
    }
  }
}

/** Both ends of a terminal, whose data arrives at once. */
export class Terminal extends EventEmitter {
  isTTY = true;
  isRaw = false;
  writable = true;
  shown = "";

  pause() {}
  resume() {}

  setRawMode(isRaw) {
    this.isRaw = isRaw;
  }

  write(text, done) {
    this.shown += text;
    done?.();
    return true;
  }

  type(...chunks) {
    for (const chunk of chunks) this.emit("data", chunk);
  }

  take() {
    const { shown } = this;
    this.shown = "";
    return shown;
  }
}

export function seeded(start) {
  let seed = start;
  return (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
}
