import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { asClass, asMethod } from "../../node/stand-in.ts";

const NUMBERS = "use a number's `toLocaleString`";
const OWN_DATA = "use a package that carries its own locale data";

function makeCollator(): unknown {
  return namedExport("intl/collator.ts", "Collator");
}

function makeDateTimeFormat(): unknown {
  return namedExport("intl/date-time-format.ts", "DateTimeFormat");
}

function makeSegmenter(): unknown {
  return namedExport("intl/segmenter.ts", "Segmenter");
}

const intlObject = builtinObject(ObjectPrototype);
defineMembers(globalObject, { Intl: intlObject });
defineMembers(intlObject, {
  getCanonicalLocales: missing("`Intl.getCanonicalLocales` is not implemented", OWN_DATA, asMethod),
  supportedValuesOf: missing("`Intl.supportedValuesOf` is not implemented", OWN_DATA, asMethod),
  DateTimeFormat: lazy(makeDateTimeFormat),
  NumberFormat: missing("`Intl.NumberFormat` is not implemented", NUMBERS, asClass),
  Collator: lazy(makeCollator),
  PluralRules: missing("`Intl.PluralRules` is not implemented", OWN_DATA, asClass),
  RelativeTimeFormat: missing("`Intl.RelativeTimeFormat` is not implemented", OWN_DATA, asClass),
  ListFormat: missing("`Intl.ListFormat` is not implemented", OWN_DATA, asClass),
  Locale: missing("`Intl.Locale` is not implemented", OWN_DATA, asClass),
  DisplayNames: missing("`Intl.DisplayNames` is not implemented", OWN_DATA, asClass),
  Segmenter: lazy(makeSegmenter),
  DurationFormat: missing("`Intl.DurationFormat` is not implemented", OWN_DATA, asClass),
});
defineMembers(intlObject, { [toStringTagSymbol]: "Intl" }, CONFIGURABLE);
