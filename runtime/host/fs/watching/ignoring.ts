// The option `ignore` of `watch`: patterns, regular expressions and functions.

import { invalidArgType } from "../../errors/codes.ts";
import { compilePattern, matchesAny } from "../../glob/patterns.ts";
import { basename, sep } from "../../path/native.ts";
import { kindOf } from "../../util/kinds.ts";

export type NameTest = (name: string) => boolean;

function testFor(rule: unknown, option: string): NameTest {
  if (typeof rule === "function") return (name) => Boolean(rule(name));
  if (kindOf(rule) === "RegExp") return (name) => (rule as RegExp).test(name);
  if (typeof rule !== "string")
    throw invalidArgType(option, "one of type string or function or an instance of RegExp", rule);
  const alternatives = compilePattern(rule);
  return (name) =>
    matchesAny(alternatives, rule.includes("/") ? name : basename(name, undefined), sep !== "/");
}

export function ignoringTest(rules: unknown): NameTest {
  if (!Array.isArray(rules)) return testFor(rules, "options.ignore");
  const tests = rules.map((rule, index) => testFor(rule, `options.ignore[${index}]`));
  return (name) => tests.some((test) => test(name));
}
