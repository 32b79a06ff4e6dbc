import { Files, Path } from "java:java.nio.file";
import { Fixture } from "java:com.example";
import { IOException, StringReader } from "java:java.io";
import {
  Character,
  Double,
  Integer,
  Long,
  Math as JavaMath,
  String as JavaString,
  StringBuilder,
  System,
} from "java:java.lang";
import { BigInteger } from "java:java.math";
import { DayOfWeek, LocalDate } from "java:java.time";
import { ArrayList, Arrays, Collections, HashMap, List } from "java:java.util";

function failure(work: () => unknown): string {
  try {
    return `gave ${work()}`;
  } catch (error) {
    return String(error);
  }
}

const list = new ArrayList<string>();
list.add("b");
list.add(0, "a");
console.log(list.size(), list.get(1), `${list}`, [...list].join()); // prints: 2 b [a, b] a,b
console.log(list instanceof ArrayList, list instanceof List, list instanceof HashMap); // prints: true true false
const map = new HashMap<string, ArrayList<string>>();
map.put("k", list);
console.log(map.get("k") === list, map.get("absent")); // prints: true null
console.log(List.of(1, 2.5).toString(), JavaString.join("-", ["x", "y"])); // prints: [1, 2.5] x-y
console.log(JavaString.format("%d and %s", 3, "four")); // prints: 3 and four
console.log(new StringBuilder().append(1).append(1.5).append("é\ud800").append(true).length()); // prints: 10
console.log(LocalDate.of(2024, 2, 29).getDayOfWeek() === DayOfWeek.THURSDAY); // prints: true
console.log(Character.toUpperCase("q"), JavaMath.max(1, 2), JavaMath.max(1.5, 1)); // prints: Q 2 1.5

// A long loses nothing, and a number that does not fit is refused.
console.log(Fixture.WIDE, Long.toHexString(Fixture.WIDE - 1n)); // prints: 9223372036854775807n 7ffffffffffffffe
console.log(BigInteger.TWO.pow(70).add(1n).toString()); // prints: 1180591620717411303425
console.log(failure(() => Integer.toHexString(0.5))); // prints: TypeError: java.lang.Integer.toHexString cannot take (0.5); it takes [(int)]
console.log(failure(() => Long.toHexString(2n ** 63n)).startsWith("TypeError")); // prints: true

// The checker's overload, unless the value is not what its type says.
const text = "text";
console.log(Fixture.which(1), Fixture.which(2 ** 40), Fixture.which(1n), Fixture.which(0.5)); // prints: int double long double
console.log(Fixture.which(text), Fixture.which(text as unknown), Fixture.which(list)); // prints: String Object List
console.log(Fixture.which(5 as unknown as string), Fixture.which(new Double(1) as any)); // prints: int double
console.log(Fixture.caller().startsWith("nts."), (Fixture as any).caller().startsWith("nts.")); // prints: true false
const untyped: any = Fixture;
console.log(untyped.which(1), untyped.which("s"), untyped.which(list), untyped.which({})); // prints: int String List Object
console.log(
  failure(() => untyped.either(null)).includes("ambiguous"),
  Fixture.either(null as string | null),
); // prints: true String

const fixture = new Fixture();
fixture.count += 2;
Fixture.shared = "second";
console.log(new Fixture.Inner(fixture).outerCount(), Fixture.shared, Fixture.ANSWER, Fixture.MOTTO); // prints: 2 second 42 a */ b é
console.log(failure(() => (untyped.ANSWER = 1))); // prints: TypeError: com.example.Fixture.ANSWER is final
console.log(failure(() => ((fixture as any).extra = 1)).startsWith("TypeError"), Fixture.maybe("")); // prints: true null

// What Java changes in an array comes back.
const bytes = new Uint8Array(3);
const numbers = [1, 2];
Fixture.fill(bytes.subarray(1), numbers);
const unsorted = ["b", "c", "a"];
Arrays.sort(unsorted);
console.log(
  bytes.join(),
  numbers,
  unsorted.join(""),
  new JavaString("hé").getBytes("UTF-8").join(),
); // prints: 0,255,0 [ 1, 7 ] abc 104,195,169

try {
  Fixture.fail();
} catch (error) {
  if (!(error instanceof IOException)) throw error;
  console.log(error instanceof Error, error.message, error.getCause().getMessage()); // prints: true disk on fire spark
}

const reader = new StringReader("x");
{
  using held = reader;
  System.out.println(`from Java ${held.read()}`); // prints: from Java 120
}
console.log(failure(() => reader.read())); // prints: java.io.IOException: Stream closed

const prices = [9.5, 10, 2];
Collections.sort(prices);
Collections.addAll(prices, 11);
console.log(prices, Files.isDirectory(Path.of(".").resolve(Path.of(".")))); // prints: [ 2, 9.5, 10, 11 ] true
console.log(failure(() => Arrays.sort(Object.freeze([2, 1]))).startsWith("TypeError")); // prints: true
