import { hashes, streams } from "./hashes.ts";
import { derivation, hmacs, secretKeys } from "./keyed.ts";
import { digests, keys, refusals } from "./subtle.ts";

hashes();
await streams();
hmacs();
secretKeys();
await derivation();
await digests();
await keys();
await refusals();
