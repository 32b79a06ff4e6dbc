// Which locales sort in CLDR's root order, the only one that we hold. In ICU 78, those are the ones
// whose collator has no rules and no reordering of scripts.

import { defaultLanguageTag, requestedTags, unknownLocale } from "./locales.ts";

const ROOT_ORDER = "ca de dz en ff fr ga id it lb ms nl pt sa st sw xh zu";

/** With the retired codes that stand for another language. */
const OWN_ORDER =
  "af am ar as az be bg bn bo br bs cs cy da ee el eo es et fa fi fo fy gl gu ha he hi hr hu hy " +
  "ig in is iw ja ji jw ka kk kl km kn ko ku ky ln lo lt lv mk ml mn mo mr mt my nb ne nn no om " +
  "or pa pl ps ro ru se sh si sk sl sq sr sv ta te th tk tl tn to tr ug uk ur uz vi wo yi yo zh";

/** The regions that a collator reports. It drops any other that it is asked for. */
const KNOWN_REGIONS = ["de-AT", "en-US", "id-ID"];

let checkedDefault: string | undefined;

function languageOf(tag: string): string {
  return tag.split("-")[0];
}

function requireRootOrder(tag: string, api: string): string {
  if (OWN_ORDER.includes(languageOf(tag)) || tag === "fr-CA") throw unknownLocale(api, tag);
  return tag;
}

/** A language that ICU has no collator for is passed over; as the default, it gets the root order. */
export function collationLocale(locales: unknown, api: string): string {
  if (locales !== undefined) {
    for (const tag of requestedTags(locales, api)) {
      const language = languageOf(requireRootOrder(tag, api));
      if (ROOT_ORDER.includes(language)) return KNOWN_REGIONS.includes(tag) ? tag : language;
    }
  }
  checkedDefault ??= requireRootOrder(defaultLanguageTag(api), api);
  return checkedDefault;
}
