import { stringIndexOf, substring } from "../../core/strings.ts";
import { initialVariable } from "../../node/process/variables.ts";

/** The locale that ICU would choose, such as en_US, without its character set. */
export function defaultLocale(): string {
  let locale = initialVariable("LC_ALL");
  if (locale === null) locale = initialVariable("LC_MESSAGES");
  if (locale === null) locale = initialVariable("LANG");
  if (locale === null) return "C";
  const dot = stringIndexOf(locale, ".", 0);
  return dot < 0 ? locale : substring(locale, 0, dot);
}
