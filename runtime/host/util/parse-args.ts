import { codedTypeError, invalidArgType, invalidArgValue } from "../errors/codes.ts";
import {
  validateArray,
  validateBoolean,
  validateObject,
  validateString,
} from "../errors/validators.ts";
import { process } from "../process/process.ts";
import { type OptionRule, type OptionToken, Tokenizer } from "./argument-tokens.ts";

const NEGATION = "no-";
const BAD_VALUE = "ERR_PARSE_ARGS_INVALID_OPTION_VALUE";

type Values = Record<string, unknown>;

interface Settings {
  rules: Map<string, OptionRule>;
  isStrict: boolean;
  allowsPositionals: boolean;
  allowsNegative: boolean;
}

/** Inherited properties do not count, so that a polluted prototype cannot change the parsing. */
function ownProperties(object: object): Values {
  return { __proto__: null, ...object };
}

function checkedFlag(value: unknown, name: string): boolean {
  validateBoolean(value, name);
  return value;
}

function checkDefault(rule: OptionRule, name: string): void {
  const check: (value: unknown, name: string) => void =
    rule.type === "string" ? validateString : validateBoolean;
  if (!rule.multiple) return check(rule.fallback, name);
  validateArray(rule.fallback, name);
  rule.fallback.forEach((item, index) => check(item, `${name}[${index}]`));
}

function checkedLetter(value: unknown, name: string): string {
  validateString(value, name);
  if (value.length !== 1) throw invalidArgValue(name, value, "must be a single character");
  return value;
}

function readRule(given: unknown, name: string): OptionRule {
  validateObject(given, name);
  const config = ownProperties(given);
  const type = config.type;
  if (type !== "string" && type !== "boolean")
    throw invalidArgType(`${name}.type`, "('string|boolean')", type);
  const rule: OptionRule = {
    type,
    short: "short" in config ? checkedLetter(config.short, `${name}.short`) : undefined,
    multiple: "multiple" in config && checkedFlag(config.multiple, `${name}.multiple`),
    fallback: config.default,
  };
  if (rule.fallback !== undefined) checkDefault(rule, `${name}.default`);
  return rule;
}

function readSettings(config: Values): Settings {
  const isStrict = checkedFlag(config.strict ?? true, "strict");
  const allowsPositionals = checkedFlag(config.allowPositionals ?? !isStrict, "allowPositionals");
  const allowsNegative = checkedFlag(config.allowNegative ?? false, "allowNegative");
  const options = config.options ?? {};
  validateObject(options, "options");
  const rules = new Map<string, OptionRule>();
  for (const [name, given] of Object.entries(options))
    rules.set(name, readRule(given, `options.${name}`));
  return { rules, isStrict, allowsPositionals, allowsNegative };
}

function unknownOption(settings: Settings, rawName: string): Error {
  const advice =
    ". To specify a positional argument starting with a '-', place it at the end of the command " +
    `after '--', as in '-- ${JSON.stringify(rawName)}`;
  const message = `Unknown option '${rawName}'${settings.allowsPositionals ? advice : ""}`;
  return codedTypeError("ERR_PARSE_ARGS_UNKNOWN_OPTION", message);
}

function ambiguousValue({ name, rawName }: OptionToken): Error {
  const shortForm = rawName.startsWith("--") ? "" : ` or '${rawName}-XYZ'`;
  const lines = [
    `Option '${rawName}' argument is ambiguous.`,
    `Did you forget to specify the option argument for '${rawName}'?`,
    `To specify an option argument starting with a dash use '--${name}=-XYZ'${shortForm}.`,
  ];
  return codedTypeError(BAD_VALUE, lines.join("\n"));
}

function isNegation(settings: Settings, token: OptionToken): boolean {
  return settings.allowsNegative && token.name.startsWith(NEGATION);
}

function checkUsage(settings: Settings, token: OptionToken): void {
  const negates = !settings.rules.has(token.name) && isNegation(settings, token);
  const name = negates ? token.name.slice(NEGATION.length) : token.name;
  const rule = settings.rules.get(name);
  if (rule === undefined || (negates && rule.type !== "boolean"))
    throw unknownOption(settings, token.rawName);
  const spellings = `${rule.short ? `-${rule.short}, ` : ""}--${name}`;
  if (token.value === undefined) {
    if (rule.type === "string")
      throw codedTypeError(BAD_VALUE, `Option '${spellings} <value>' argument missing`);
  } else if (rule.type === "boolean") {
    throw codedTypeError(BAD_VALUE, `Option '${spellings}' does not take an argument`);
  } else if (!token.inlineValue && token.value.length > 1 && token.value[0] === "-") {
    throw ambiguousValue(token);
  }
}

function storeOption(settings: Settings, token: OptionToken, values: Values): void {
  if (settings.isStrict) checkUsage(settings, token);
  const negates = token.value === undefined && isNegation(settings, token);
  if (negates) token.name = token.name.slice(NEGATION.length);
  if (token.name === "__proto__") return;
  const value = token.value ?? !negates;
  if (settings.rules.get(token.name)?.multiple)
    ((values[token.name] ??= []) as unknown[]).push(value);
  else values[token.name] = value;
}

function checkedPositional(settings: Settings, value: string): string {
  if (settings.allowsPositionals) return value;
  const message = `Unexpected argument '${value}'. This command does not take positional arguments`;
  throw codedTypeError("ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL", message);
}

export function parseArgs(given: object = {}): object {
  const config = ownProperties(given);
  const args = config.args ?? process.argv.slice(2);
  validateArray(args, "args");
  const wantsTokens = checkedFlag(config.tokens ?? false, "tokens");
  const settings = readSettings(config);
  const tokens = new Tokenizer(args as string[], settings.rules).run();
  const values: Values = { __proto__: null };
  const positionals: string[] = [];
  for (const token of tokens) {
    if (token.kind === "option") storeOption(settings, token, values);
    else if (token.kind === "positional")
      positionals.push(checkedPositional(settings, token.value));
  }
  for (const [name, { fallback }] of settings.rules) {
    if (fallback !== undefined && name !== "__proto__") values[name] ??= fallback;
  }
  return wantsTokens ? { values, positionals, tokens } : { values, positionals };
}
