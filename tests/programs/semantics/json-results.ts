// JSON.parse results that do not match their declared type, and the corners of JSON.stringify.
interface Account {
  id: number;
  name: string;
  opened: Date;
  scores: number[];
}
const texts = [
  '{"id":1,"name":"a","opened":"2020-01-01","scores":[1,2.5]}',
  '{"scores":[1,"2",null],"extra":true,"name":null,"id":"7"}',
  '{"id":1,"id":-0,"2":0,"1":0,"scores":{"length":1,"0":1e400}}',
];
for (const text of texts) {
  const account: Account = JSON.parse(text);
  let sum = 0;
  for (let i = 0; i < account.scores.length; i++) sum += account.scores[i];
  console.log(
    account.id,
    account.id + 1,
    account.name,
    typeof account.opened,
    sum,
    JSON.stringify({ ...account }),
  );
}
const odd = JSON.parse('{"__proto__":{"x":1},"big":9007199254740993}');
console.log(odd.x, Object.keys(odd).join(), odd.big);

const visits: string[] = [];
const revived = JSON.parse('{"a":[1,{"b":2}],"drop":3}', (key, value) => {
  visits.push(key);
  return key === "drop" ? undefined : typeof value === "number" ? value * 10 : value;
});
console.log(visits.join(">"), JSON.stringify(revived));

const nothing: string = JSON.stringify(undefined);
console.log(
  nothing,
  JSON.stringify([undefined, () => 1, NaN, -0, new Date(0), new Map([[1, 2]]), Object("s")]),
);
console.log(
  JSON.stringify({
    k: { toJSON: (key: string) => `at ${key}` },
    s: "\u2028\ud800\n\x7f".length,
    t: "\ud800\x01",
  }),
);
console.log(JSON.stringify({ b: [], a: { b: 1, c: 2 }, c: 3 }, ["a", "b"], "--"));
const loop: { self?: unknown } = {};
loop.self = loop;
for (const attempt of [
  () => JSON.stringify(loop),
  () => JSON.stringify(1n),
  () => JSON.parse("[1,]"),
  () => JSON.parse("01"),
]) {
  try {
    attempt();
  } catch (e) {
    console.log((e as Error).name);
  }
}
