import { attempt } from "./attempt.ts";
import * as c from "./shapes.ts";

console.log(c.ANSWER, c.MASK, c.HUGE_COUNT); // prints: 42 4294967295 18446744073709551615n
console.log(c.HALF, c.LETTER, c.DOZEN, c.BELOW_ZERO); // prints: 0.5 65 12 -1
console.log(JSON.stringify(c.GREETING)); // prints: "héllo, \"world\"\n"
console.log(c.RED, c.next_colour(c.RED), c.BLUE); // prints: 0 5 6

console.log(c.add(2, -5), c.add(-0, 2 ** 31 - 1)); // prints: -3 2147483647
console.log(c.next_octet(255), c.negate8(127), c.invert32(0)); // prints: 0 -127 4294967295
console.log(c.add64(2n ** 62n, -1), c.invert64(1n)); // prints: 4611686018427387903n 18446744073709551614n
console.log(c.add64(-(2n ** 63n), 0), c.decrement(10)); // prints: -9223372036854775808n 9
console.log(c.halve(0.2), c.halve(Infinity), c.square(1.5)); // prints: 0.10000000149011612 Infinity 2.25
console.log(c.is_odd(3), c.is_odd(4), c.choose(false, 1, 2)); // prints: true false 2
console.log(c.delete_(4), [1, 2].map(c.square)); // prints: -4 [ 1, 4 ]
console.log(c.fail_with(13), c.C.errno()); // prints: -1 13

c.call_count.set(0);
for (const misfit of [0.5, 2 ** 31, -(2 ** 31) - 1, NaN, "1", 1n, null, undefined, true, {}]) {
  try {
    c.add(1, misfit as number);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
}
console.log(c.call_count.get()); // prints: 0

attempt(() => c.next_octet(256));
// prints: TypeError: argument value of next_octet (unsigned char) must be an integer from 0 to 255, not 256
attempt(() => c.invert32(-1));
// prints: TypeError: argument value of invert32 (uint32_t) must be an integer from 0 to 4294967295, not -1
attempt(() => c.add64(2n ** 63n, 0));
// prints: TypeError: argument a of add64 (int64_t) must be a signed 64-bit integer, as a bigint or a safe number, not 9223372036854775808n
attempt(() => c.add64(2 ** 53, 0));
// prints: TypeError: argument a of add64 (int64_t) must be a signed 64-bit integer, as a bigint or a safe number, not 9007199254740992
attempt(() => c.decrement(0));
// prints: TypeError: the result of decrement is 18446744073709551615, which no number holds; give it the rule `bigint`
attempt(() => c.halve(1e39));
// prints: TypeError: argument value of halve (float) must be within the range of a float, not 1e+39
attempt(() => c.choose(1 as any, 1, 2));
// prints: TypeError: argument first of choose (bool) must be a boolean, not 1
