import { ADDRESS, report, streamOf } from "./kit.ts";

function request(init) {
  return new Request(ADDRESS, init);
}

export async function testResponses() {
  await report({
    members: () => [Object.keys(Response).join(), Object.keys(Response.prototype).join()],
    printed: () => new Response("a", { status: "404", statusText: "Gone", headers: { A: "1" } }),
    error: () => Response.error(),
    redirect: () => Response.redirect(`${ADDRESS}é#x`, 301),
    async json() {
      const response = Response.json({ a: [1] }, { status: 201 });
      return [response.status, response.headers, await response.text()];
    },
    ownType: () => Response.json(1, { headers: { "Content-Type": "a/b" } }).headers,
    likeAnother: () => new Response(null, new Response("a", { status: 202 })),
    heir() {
      class Tagged extends Response {
        tag = 1;
      }
      const tagged = new Tagged("a");
      return [tagged.tag, tagged.ok, tagged.clone() instanceof Tagged, `${tagged}`];
    },
    immutable: () => Response.error().clone().headers.set("a", "b"),
    immutableRedirect: () => Response.redirect(ADDRESS).headers.delete("absent"),
    lowStatus: () => new Response(null, { status: 101 }),
    highStatus: () => new Response(null, { status: 600 }),
    bodyWithNoContent: () => new Response("", { status: 204 }),
    lineInStatusText: () => new Response("a", { statusText: "a\r\nb: c" }),
    badInit: () => new Response("a", 1),
    nullHeaders: () => new Response("a", { headers: null }),
    symbolBody: () => new Response(Symbol()),
    noJson: () => Response.json(undefined),
    relativeRedirect: () => Response.redirect("/a"),
    badRedirect: () => Response.redirect(ADDRESS, 200),
    badReceiver: () => Response.prototype.status,
    readerRejects: () => Response.prototype.text.call({}).catch((error) => error.message),
    notCloneable: () => structuredClone(new Response()),
  });
}

export async function testRequests() {
  const streaming = { method: "POST", duplex: "half" };
  await report({
    members: () => Object.keys(Request.prototype).slice(0, 25).join(),
    printed: () => new Request(new URL("HTTP://Example.test:80/a/../b?q#f")),
    options: () =>
      request({
        method: "put",
        headers: [["A", "1"]],
        referrer: "http://b.test",
        referrerPolicy: "origin",
        mode: "same-origin",
        credentials: "omit",
        cache: "only-if-cached",
        redirect: "manual",
        integrity: "x",
        keepalive: 1,
      }).clone(),

    ownMethod: () => request({ method: "Purge" }).method,
    override() {
      const first = request({ headers: { a: "1" }, referrer: "http://b.test" });
      const second = new Request(first, { headers: { b: "2" } });
      return [first.headers, second.headers, second.referrer];
    },
    signals() {
      const controller = new AbortController();
      const first = request({ signal: controller.signal });
      const heard = [];
      first.clone().signal.addEventListener("abort", () => heard.push("clone"));
      const free = new Request(first, { signal: null });
      controller.abort("why");
      const followed = new Request(first).signal;
      return [first.signal === controller.signal, followed.reason, heard, free.signal.aborted];
    },
    noInput: () => new Request(),
    relative: () => new Request("/a"),
    credentials: () => new Request("http://a:b@example.test/"),
    spaceInMethod: () => request({ method: "GET / HTTP/1.1" }),
    forbiddenMethod: () => request({ method: "connect" }),
    bodyForGet: () => request({ body: "" }),
    noDuplex: () => request({ method: "POST", body: streamOf() }),
    streamWithoutCors: () => request({ ...streaming, body: streamOf(), mode: "no-cors" }),
    streamKeptAlive: () => request({ ...streaming, body: streamOf(), keepalive: true }),
    navigate: () => request({ mode: "navigate" }),
    badMode: () => request({ mode: "x" }),
    badRedirect: () => request({ redirect: "x" }),
    badDuplex: () => request({ duplex: "full" }),
    badPolicy: () => request({ referrerPolicy: "x" }),
    badReferrer: () => request({ referrer: "x" }),
    badSignal: () => request({ signal: { aborted: true } }),
    cachedAcrossOrigins: () => request({ cache: "only-if-cached" }),
    methodWithoutCors: () => request({ mode: "no-cors", method: "PUT" }),
    window: () => request({ window: 1 }),
    closeEvent() {
      const event = new CloseEvent("close", { code: 70000, reason: 1, wasClean: 1 });
      return [event.code, event.reason, event.wasClean, new CloseEvent("a").code, `${event}`];
    },
  });
}
