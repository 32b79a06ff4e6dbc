import { globalObject } from "../../core/intrinsics.ts";
import { toText } from "../../core/operations.ts";
import { legacyEscape, legacyUnescape, percentDecode, percentEncode } from "./coding.ts";

const UNRESERVED_MARKS = "-_.!~*'()";
const RESERVED_MARKS = ";/?:@&=+$,#";

defineMembers(globalObject, {
  decodeURI(text: unknown): unknown {
    return percentDecode(toText(text), RESERVED_MARKS);
  },
  decodeURIComponent(text: unknown): unknown {
    return percentDecode(toText(text), "");
  },
  encodeURI(text: unknown): unknown {
    return percentEncode(toText(text), RESERVED_MARKS + UNRESERVED_MARKS);
  },
  encodeURIComponent(text: unknown): unknown {
    return percentEncode(toText(text), UNRESERVED_MARKS);
  },
  escape(text: unknown): unknown {
    return legacyEscape(toText(text));
  },
  unescape(text: unknown): unknown {
    return legacyUnescape(toText(text));
  },
});
