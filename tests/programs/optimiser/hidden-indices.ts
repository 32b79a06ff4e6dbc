// Numbered properties that are not enumerable, beside named ones that are.
class Table {
  0() {}
  1() {}
  static 2() {}
  static label = "table";
  get 3() {
    return 3;
  }
}
console.log(Object.keys(Table.prototype).length, Object.keys(Table).join());
console.log(Object.getOwnPropertyNames(Table.prototype).join());
for (const key in new Table()) console.log("unexpected", key);

class Blank {
  static ""(): string {
    return "method";
  }
  static 7() {}
}
console.log(Object.entries(Blank).length, Object.values(Blank).length);

class Named {
  static 0() {}
  static 1() {}
  static "" = "field";
}
console.log(JSON.stringify(Object.entries(Named)), JSON.stringify({ ...Named }));
