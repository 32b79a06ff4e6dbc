import { automatic } from "./automatic.js";
import { classic } from "./classic.js";

for (const element of [...automatic, ...classic]) console.log(JSON.stringify(element));
