import { Shape } from "./erased.ts";
import { Name, value } from "./values.ts";
export { Shape as Renamed } from "./erased.ts";
export { Name, value };
export default Shape;
