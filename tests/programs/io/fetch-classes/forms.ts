import { report, seeded } from "./kit.ts";

const DISPOSITION = "Content-Disposition: form-data; ";

function sample() {
  const form = new FormData();
  form.append("a", 1);
  form.append('q"\n', "one\ntwo\r");
  form.append("a", "é\ud800");
  form.append("file", new File(["x"], 'n"\né', { lastModified: 1 }));
  return form;
}

async function listed(form) {
  const entries = [];
  for (const [name, value] of form) {
    const isText = typeof value === "string";
    entries.push([name, isText ? value : [value.name, value.type, await value.text()]]);
  }
  return JSON.stringify(entries);
}

function parsed(body, type = "multipart/form-data; boundary=B") {
  return () => new Response(body, { headers: { "content-type": type } }).formData().then(listed);
}

function part(headers, content = "v") {
  return `--B\r\n${headers}\r\n\r\n${content}\r\n--B--`;
}

/** Counts the random forms that come back whole from being written and parsed. */
async function roundTrips() {
  const random = seeded(7);
  const pieces = ["a", "é", "😀", "\r\n", "--", '"', " ", ";", "=", "\\", "\0"];
  const text = () => Array.from({ length: random(6) }, () => pieces[random(11)]).join("");
  let whole = 0;
  for (let round = 0; round < 100; round++) {
    const form = new FormData();
    for (let left = random(4); left > 0; left--) {
      form.append(text(), random(2) ? text() : new File([text()], `f${text()}`, { type: "a/b" }));
    }
    if ((await listed(await new Response(form).formData())) === (await listed(form))) whole++;
  }
  return whole;
}

export async function testForms() {
  await report({
    members: () => Object.keys(FormData.prototype).join(),
    printed: () => [sample(), new FormData(), new FormData().keys()],
    lookUp: () => [sample().get("a"), sample().getAll("a"), sample().get("z"), sample().has("a")],
    changes() {
      const form = sample();
      form.set("a", {});
      form.set("new", new Blob(["b"], { type: "a/b" }));
      form.append("named", form.get("file"), "other");
      form.delete("file");
      return listed(form);
    },
    async written() {
      const response = new Response(sample());
      const type = response.headers.get("content-type");
      const boundary = type.split("=")[1];
      return JSON.stringify((type + (await response.text())).replaceAll(boundary, "B"));
    },
    roundTrips,
    withForm: () => new FormData(1),
    namedText: () => new FormData().append("a", "b", "c"),
    oneArgument: () => new FormData().set("a"),
    encoded: parsed("a=1+2&b=%C3%A9&&c&a=%", "Application/X-WWW-Form-Urlencoded; charset=x"),
    otherType: parsed("a", "text/plain"),
    noBoundary: parsed(part(DISPOSITION + "name=a"), "multipart/form-data"),
    quotedBoundary: parsed(part(DISPOSITION + "name=a"), 'multipart/form-data; boundary="B"'),
    surrounded: parsed(`before\r\n${part(DISPOSITION + 'name="a"', "")}\r\nafter`),
    noParts: parsed("--B--"),
    empty: parsed(""),
    cutInContent: parsed(part(DISPOSITION + "name=a").slice(0, -7)),
    cutInEnd: parsed(part(DISPOSITION + "name=a").slice(0, -2)),
    bareLineFeeds: parsed(part(DISPOSITION + "name=a").replaceAll("\r", "")),
    noDisposition: parsed(part("X: y")),
    badHeader: parsed(part("X Z: y")),
    attachment: parsed(part('content-disposition: attachment; name="a"')),
    upperCase: parsed(part('content-disposition:FORM-DATA;NAME="a"')),
    noName: parsed(part(DISPOSITION + 'filename="f"')),
    openQuote: parsed(part(DISPOSITION + 'name="a')),
    escapes: parsed(part(DISPOSITION + 'name="a%22%0a%0D%41\\"; filename=""; x=1')),
    extendedName: parsed(part(DISPOSITION + "name=a; filename=x; filename*=UTF-8''%C3%A9")),
    otherCharset: parsed(part(DISPOSITION + "name=a; filename*=latin1''%C3")),
    typed: parsed(part(DISPOSITION + 'name="é"; filename="é"\r\nContent-Type: A/b ; c')),
    base64: parsed(part(DISPOSITION + "name=a\r\nContent-Transfer-Encoding: base64", "YWI=")),
  });
}
