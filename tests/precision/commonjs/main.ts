// A literal require is a direct call, and links nothing of Node's loader.
import { area } from "./shapes.cjs";

console.log(area(process.argv.length));
// the program lacks: host/modules
// in area lacks: invoke
