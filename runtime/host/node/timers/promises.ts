import { scheduler, setImmediate, setInterval, setTimeout } from "../../timers/promises.ts";

export { scheduler, setImmediate, setInterval, setTimeout };
export default { setTimeout, setImmediate, setInterval, scheduler };
