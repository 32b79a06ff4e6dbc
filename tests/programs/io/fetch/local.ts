import { report, summary } from "./kit.ts";

const HASH_OF_A = "sha256-ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=";

function fetched(url, init) {
  return () => fetch(url, init).then(summary);
}

export async function testLocalUrls() {
  await report({
    data: fetched("data:,a%20é%?b#c"),
    typedData: fetched("data:Text/HTML; charset=utf-8; BASE64,w6 k="),
    parametersAlone: fetched("data:;charset=x,"),
    headOfData: fetched("data:,a", { method: "HEAD" }),
    noComma: fetched("data:a"),
    badBase64: fetched("data:;base64,a"),
    immutable: async () => (await fetch("data:,a")).headers.set("a", "b"),
    intact: fetched("data:,a", { integrity: `md5-x ${HASH_OF_A}` }),
    altered: fetched("data:,b", { integrity: HASH_OF_A }),
    strongestCounts: fetched("data:,a", { integrity: `${HASH_OF_A} sha512-AAAA` }),
    relative: fetched("/a"),
    file: fetched("file:///a"),
    about: fetched("about:blank"),
    unknownBlob: fetched("blob:a"),
    otherScheme: fetched("foo:a"),
    abortedAlready: fetched("data:,a", { signal: AbortSignal.abort("why") }),
  });
}
