// More references than a header can count, chains too long to free by recursion, and weak holders.

const popular = { visits: 0 };
const alsoPopular = ["a", process.argv.length].join();
for (let round = 0; round < 3; round++) {
  const fans = Array.from({ length: 20_000 }, (_, i) => ({ popular, alsoPopular, i, self: {} }));
  // Half of them are in cycles, so the collector gives those counts back.
  for (const fan of fans) if (fan.i % 2 === 0) fan.self = fan;
  for (const fan of fans) fan.popular.visits++;
}
console.log(popular.visits, alsoPopular);

type Link = { next: Link | null };

function chain(length: number): Link {
  let head: Link = { next: null };
  for (let i = 0; i < length; i++) head = { next: head };
  return head;
}

console.log(chain(300_000).next !== null);

const notes = new WeakMap<object, { key: object; text: string }>();
const kept = { name: "kept" };
const reference = new WeakRef(kept);
notes.set(kept, { key: kept, text: "still here" });
for (let i = 0; i < 50_000; i++) {
  const key = { ["name" + i]: i };
  notes.set(key, { key, text: "note " + i });
}
console.log(notes.get(kept)?.text, reference.deref()?.name);
