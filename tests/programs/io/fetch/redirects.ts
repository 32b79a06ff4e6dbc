import { text } from "node:stream/consumers";
import { report, serve, streaming } from "./kit.ts";

const SECRETS = { authorization: "a", cookie: "c", "proxy-authorization": "p", "x-kept": "k" };

async function answer(request, response) {
  const body = await text(request);
  const query = new URL(request.url, "http://host").searchParams;
  const hops = Number(query.get("hops"));
  if (hops > 0) response.writeHead(302, { location: `?hops=${hops - 1}` });
  else if (query.has("to")) {
    response.writeHead(Number(query.get("status")), { location: query.get("to") });
  }
  const names = [...Object.keys(SECRETS), "content-type", "content-length"];
  const kept = names.filter((name) => name in request.headers);
  response.end([request.method, request.url.split("?")[0], body, ...kept].join(" "));
}

export async function testRedirects() {
  const origin = await serve(answer);
  const other = await serve(answer);
  const outcome = async (query, init) => {
    const response = await fetch(`${origin}/?${new URLSearchParams(query)}`, init);
    const { status, redirected, type, url } = response;
    return [status, redirected, type, url.split("?")[0], await response.text()];
  };
  const sent = (status, to, init) => () => outcome({ status, to }, init);
  const post = { method: "POST", body: "data" };
  await report({
    moved: sent(301, "/next#f", post),
    foundPut: sent(302, "next", { ...post, method: "PUT" }),
    seeOther: sent(303, "/next", { ...post, method: "PUT" }),
    temporary: sent(307, "/next", post),
    permanent: sent(308, "/next", post),
    notARedirect: sent(300, "/next"),
    bytesOfUtf8: sent(302, "/\xc3\xa9"),
    sameOrigin: sent(302, "/next", { headers: SECRETS }),
    otherOrigin: sent(302, other, { headers: SECRETS }),
    mustStay: sent(302, other, { mode: "same-origin" }),
    manual: sent(302, "/next", { redirect: "manual" }),
    forbidden: sent(302, "/next", { redirect: "error" }),
    streamSeeOther: sent(303, "/next", streaming("data")),
    streamAgain: sent(307, "/next", streaming("data")),
    toData: sent(302, "data:,a"),
    toNoUrl: sent(302, "http://["),
    toCredentials: sent(302, origin.replace("//", "//a:b@")),
    twenty: () => outcome({ hops: 20 }),
    tooMany: () => outcome({ hops: 21 }),
  });
}
