// What `process` says of the runtime, and of who runs it.

import { CONFIGURABLE, ENUMERABLE } from "../../support/descriptor.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { makeArgv0, processObject } from "./object.ts";

// The questions that `processIdentity` answers.
const PARENT = 0;
const USER = 1;
const EFFECTIVE_USER = 2;
const GROUP = 3;
const EFFECTIVE_GROUP = 4;

/** The release whose behaviour we follow. Packages choose their code paths by it. */
const NODE_VERSION = "24.16.0";

function makeVersions(): unknown {
  return objectLiteral({
    node: NODE_VERSION,
    modules: "137",
    uv: "1.52.1",
    v8: "13.6.233.17-node.49",
  });
}

function makeRelease(): unknown {
  return objectLiteral({ name: "node", lts: "Krypton" });
}

function makeFeatures(): unknown {
  return objectLiteral({
    inspector: false,
    debug: false,
    uv: true,
    ipv6: true,
    tls_alpn: true,
    tls_sni: true,
    tls_ocsp: false,
    tls: true,
    openssl_is_boringssl: false,
    cached_builtins: true,
    require_module: true,
    quic: false,
    typescript: "transform",
  });
}

function makeConfig(): unknown {
  return objectLiteral({ target_defaults: objectLiteral({}), variables: objectLiteral({}) });
}

function makeParentId(): unknown {
  return processIdentity(PARENT);
}

defineMembers(
  processObject,
  {
    version: "v" + NODE_VERSION,
    versions: lazy(makeVersions),
    release: lazy(makeRelease),
    features: lazy(makeFeatures),
    config: lazy(makeConfig),
  },
  ENUMERABLE | CONFIGURABLE,
);
defineMembers(
  processObject,
  {
    title: lazy(makeArgv0),
    ppid: lazy(makeParentId),
    domain: null,
    debugPort: 9229,
    sourceMapsEnabled: false,
    getuid(this: unknown): number {
      return processIdentity(USER);
    },
    geteuid(this: unknown): number {
      return processIdentity(EFFECTIVE_USER);
    },
    getgid(this: unknown): number {
      return processIdentity(GROUP);
    },
    getegid(this: unknown): number {
      return processIdentity(EFFECTIVE_GROUP);
    },
  },
  ASSIGNED_ATTRIBUTES,
);
