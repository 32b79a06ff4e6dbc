export {
  setTimeout,
  clearTimeout,
  setImmediate,
  clearImmediate,
  setInterval,
  clearInterval,
} from "../timers/callbacks.ts";
export { default as promises } from "./timers/promises.ts";
