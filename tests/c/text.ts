import { attempt } from "./attempt.ts";
import {
  byte_length,
  C,
  describe,
  divide,
  dot3,
  fill,
  find_byte,
  live_count,
  repeat,
  say,
  last_letter,
  last_of,
  scale,
  trade,
  sum,
  total_length,
  write_name,
} from "./shapes.ts";

console.log(byte_length("é😀"), byte_length(""), byte_length(new Uint8Array([97, 98]))); // prints: 6 0 2
console.log(describe(1), describe(0), find_byte("a=b", 61)); // prints: € null =b
console.log(repeat("ab", 3), live_count()); // prints: ababab 0
console.log(total_length(["one", "three"])); // prints: 8
attempt(() => describe(2)); // prints: TypeError: the result of describe is not valid UTF-8
attempt(() => byte_length("a\0b")); // prints: TypeError: argument text of byte_length has a NUL, where C would end it
attempt(() => byte_length("\ud800"));
// prints: TypeError: argument text of byte_length has a lone surrogate, which UTF-8 lacks
attempt(() => byte_length(null!));
// prints: TypeError: argument text of byte_length must be a string, a Uint8Array or a pointer to char (C.NULL is the null pointer), not null

const buffer = new Uint8Array(4);
console.log(write_name(buffer, 4), C.cast(buffer, C.char).string()); // prints: 6 sha
attempt(() => write_name(buffer, 5));
// prints: TypeError: argument buffer of write_name has room for 4, but `size` is 5
attempt(() => fill(buffer.subarray(1), 4, 0));
// prints: TypeError: argument memory of fill has room for 3, but `how_many` is 4

console.log(sum(new Float64Array([1, 2, 4]).subarray(1), 2), sum([0.5, 1], 2), sum([], 0)); // prints: 6 1.5 0
const typed = new Int32Array([1, 2]);
const plain = [3, 4];
scale(typed, 2, 10);
scale(plain, 1, 10);
console.log(typed.join(), plain.join(), dot3([1, 2, 3], [4, 5, 6])); // prints: 10,20 30,4 32
attempt(() => dot3([1, 2], [1, 2, 3])); // prints: TypeError: argument a of dot3 has room for 2, but it needs 3
console.log(last_letter("ab", 2), last_of(2, typed)); // prints: 98 20
attempt(() => last_letter(new Uint8Array(2), 9));
// prints: TypeError: argument text of last_letter has room for 3, but `len` is 9
attempt(() => trade([1], typed, 2)); // prints: TypeError: argument a of trade has room for 1, but `n` is 2
attempt(() => last_of(3, typed)); // prints: TypeError: argument values of last_of has room for 2, but `n` is 3
attempt(() => scale([1, 0.5], 2, 1));
// prints: TypeError: an element of argument values of scale must be an integer from -2147483648 to 2147483647, not 0.5
attempt(() => sum(typed as any, 1));
// prints: TypeError: argument values of sum must be a Float64Array or a pointer to double, not an Int32Array
typed.buffer.transfer();
attempt(() => scale(typed, 0, 1)); // prints: TypeError: argument values of scale is detached

const quotient = C.ref(0);
const remainder = C.ref(0);
divide(17, 5, quotient, remainder);
console.log(quotient.value, remainder.value); // prints: 3 2
divide(9, 2, quotient, null);
divide(9, 1, remainder, C.NULL);
console.log(quotient.value, remainder.value); // prints: 4 9

let escaped: C.Pointer<number>;
{
  using values = C.alloc(C.double, 3);
  values.set(1.5);
  values.set(2, 2);
  console.log(sum(values, 3), values.at(1).toArray(2)); // prints: 3.5 [ 0, 2 ]
  attempt(() => values.get(3)); // prints: TypeError: the pointer needs 32 bytes, and has 24
  escaped = values;
}
attempt(() => sum(escaped, 1)); // prints: TypeError: argument values of sum has been released

say("from C, ");
console.log("then ours"); // prints: from C, then ours
say("at the exit\n"); // prints: at the exit
process.exit();
