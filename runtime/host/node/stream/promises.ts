import { finished, pipeline } from "../../stream/promises.ts";

export { finished, pipeline };

export default { finished, pipeline };
