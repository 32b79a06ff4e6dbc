import { deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { report, serve } from "./kit.ts";

function encoded(coding, bytes) {
  return async () => {
    const origin = await serve((_request, response) => {
      response.writeHead(200, { "content-encoding": coding });
      response.write(bytes.subarray(0, 1));
      response.end(bytes.subarray(1));
    });
    const text = await (await fetch(origin)).text();
    return [text.length, text.slice(0, 5)];
  };
}

export async function testEncodings() {
  await report({
    gzip: encoded("GZIP", gzipSync("hello")),
    deflate: encoded("deflate", deflateSync("hello")),
    rawDeflate: encoded("deflate", deflateRawSync("hello")),
    layers: encoded("deflate, x-gzip", gzipSync(deflateSync("a".repeat(1 << 20)))),
    members: encoded("gzip", Buffer.concat([gzipSync("ab"), gzipSync("c")])),
    padded: encoded("gzip", Buffer.concat([gzipSync("ab"), Buffer.alloc(9)])),
    noChecksum: encoded("gzip", gzipSync("hello").subarray(0, -6)),
    nothingToDecode: encoded("gzip", Buffer.alloc(0)),
    unknownCoding: encoded("other", Buffer.from("as it is")),
    notGzip: encoded("gzip", Buffer.from("rubbish")),
    tooManyLayers: encoded("gzip,gzip,gzip,gzip,gzip,gzip", Buffer.from("a")),
  });
}
