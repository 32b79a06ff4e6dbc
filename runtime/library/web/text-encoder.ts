import { throwTypeError } from "../core/errors.ts";
import { globalObject, ObjectPrototype } from "../core/intrinsics.ts";
import { prototypeFor, toText } from "../core/operations.ts";
import { substring } from "../core/strings.ts";
import { JsObject } from "../core/structs.ts";
import { toStringTagSymbol } from "../core/symbols.ts";
import { Uint8ArrayPrototype } from "../es/binary/constructors.ts";
import { JsUint8Array } from "../es/binary/kinds.ts";
import { customInspectSymbol } from "../es/symbol/constructor.ts";
import { ASSIGNED_ATTRIBUTES } from "../node/attributes.ts";
import { throwArgumentType, throwInvalidThis } from "../node/errors.ts";
import { CONFIGURABLE } from "../support/descriptor.ts";
import { encodeUtf8 } from "../support/utf8.ts";
import { unitsInUtf8, wholeUtf8Within } from "./utf8-sequences.ts";

class JsTextEncoder extends JsObject {}

function TextEncoder(this: unknown): unknown {
  const target = newTarget();
  if (target === undefined) {
    throwTypeError("Class constructor TextEncoder cannot be invoked without 'new'");
  }
  return new JsTextEncoder(prototypeFor(target, TextEncoderPrototype));
}

function requireEncoder(receiver: unknown): void {
  if (!(receiver instanceof JsTextEncoder)) throwInvalidThis("TextEncoder");
}

const TextEncoderPrototype = builtinObject(ObjectPrototype);
export const TextEncoderConstructor = builtinConstructor(TextEncoder, TextEncoderPrototype);
defineMembers(globalObject, { TextEncoder: TextEncoderConstructor });
defineMembers(
  TextEncoderPrototype,
  {
    get encoding(): unknown {
      requireEncoder(this);
      return "utf-8";
    },
    encode(this: unknown, input?: unknown): unknown {
      requireEncoder(this);
      const bytes = encodeUtf8(input === undefined ? "" : toText(input));
      const array = new JsUint8Array(Uint8ArrayPrototype);
      array.cover(bytes, 0, bytes.length);
      return array;
    },
    encodeInto(this: unknown, source: unknown, target: unknown): unknown {
      requireEncoder(this);
      if (typeof source !== "string") throwArgumentType("src", "of type string", source);
      if (!(target instanceof JsUint8Array)) {
        throwArgumentType("dest", "an instance of Uint8Array", target);
      }
      const room = target.currentLength();
      // A code unit takes at least a byte. The one extra keeps the last pair that could fit whole.
      const bytes = encodeUtf8(substring(source, 0, min(source.length, room + 1) | 0));
      const written = wholeUtf8Within(bytes, room);
      if (written > 0) copyBytes(target.bytes, target.offset, bytes, 0, written);
      return objectLiteral({ read: unitsInUtf8(bytes, written), written });
    },
  },
  ASSIGNED_ATTRIBUTES,
);
defineMembers(TextEncoderPrototype, {
  [customInspectSymbol](this: unknown): unknown {
    requireEncoder(this);
    return objectLiteral({ encoding: "utf-8" });
  },
});
defineMembers(TextEncoderPrototype, { [toStringTagSymbol]: "TextEncoder" }, CONFIGURABLE);
