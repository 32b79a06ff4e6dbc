// Java classes, as constructors with prototypes. Each is made when the program first meets it.

import { constructHeir, javaClassOfHeir } from "./heirs.ts";
import {
  callJava,
  defineField,
  defineMethod,
  defineProtocols,
  defineStaticMethod,
  INTERFACE,
  takePreference,
  textFromJava,
  THROWABLE,
} from "./members.ts";
import {
  ask,
  asList,
  asNumber,
  asText,
  CLASS_NAMED,
  CLASS_OBJECT,
  CONSTRUCT,
  DESCRIBE,
  IS_INSTANCE,
  NESTED_CLASS,
  type Neutral,
  type Reference,
} from "./protocol.ts";
import {
  allToJava,
  becomeWrapper,
  fromJava,
  interfacesOf,
  javaHalfOf,
  wrapWith,
} from "./values.ts";

declare function hostDefineHidden(holder: object, key: string | symbol, value: unknown): void;

interface Description {
  name: string;
  parent: number;
  traits: number;
  methods: string[];
  fields: string[];
  staticMethods: string[];
  staticFields: string[];
  nested: string[];
}

interface JavaClass {
  readonly id: number;
  readonly name: string;
  readonly traits: number;
  readonly methods: Set<string>;
  readonly prototype: object;
  readonly make: object;
}

const ABSENT = -1;
const classes = new Map<number, JavaClass>();

/** Generated code calls this for each class that the program imports. */
export function javaClassNamed(name: string): object {
  return constructorFor(asNumber(ask(CLASS_NAMED, name)), name);
}

/** A class that is newer than this system can be imported, and fails only when it is used. */
function constructorFor(id: number, name: string): object {
  if (id !== ABSENT) return classFor(id).make;
  return class {
    constructor() {
      throw new TypeError(`not available on this system: ${name}`);
    }
  };
}

function textsIn(list: Neutral[]): string[] {
  const texts: string[] = [];
  for (let i = 0; i < list.length; i++) texts[i] = asText(list[i]);
  return texts;
}

function describe(id: number): Description {
  const parts = asList(ask(DESCRIBE, id));
  const names = (index: number) => textsIn(asList(parts[index]));
  return {
    name: asText(parts[0]),
    parent: asNumber(parts[1]),
    traits: asNumber(parts[2]),
    methods: names(3),
    fields: names(4),
    staticMethods: names(5),
    staticFields: names(6),
    nested: names(7),
  };
}

function classFor(id: number): JavaClass {
  const known = classes.get(id);
  if (known !== undefined) return known;
  const description = describe(id);
  const { name, parent: parentId, traits, methods } = description;
  const make = class {
    constructor(...args: unknown[]) {
      return construct(type, this, new.target, args);
    }
  };
  const type: JavaClass = {
    id,
    name,
    traits,
    methods: new Set(methods),
    prototype: make.prototype,
    make,
  };
  classes.set(id, type);
  defineInstanceMembers(type, parentId === ABSENT ? undefined : classFor(parentId), description);
  defineStaticMembers(type, description);
  return type;
}

function defineInstanceMembers(
  type: JavaClass,
  parent: JavaClass | undefined,
  description: Description,
): void {
  const { traits, methods, fields } = description;
  const isThrowable = type.name === "java.lang.Throwable";
  const inherited = isThrowable ? undefined : parent;
  if (parent !== undefined)
    Object.setPrototypeOf(type.prototype, isThrowable ? Error.prototype : parent.prototype);
  for (const field of fields)
    if (!type.methods.has(field)) defineField(type.prototype, type.id, field);
  for (const method of methods) {
    if (method !== "constructor" && !inherited?.methods.has(method))
      defineMethod(type.prototype, method);
  }
  defineProtocols(type.prototype, traits & ~(inherited?.traits ?? 0));
  if (parent === undefined)
    hostDefineHidden(type.prototype, Symbol.for("nodejs.util.inspect.custom"), inspect);
}

const { inspect } = {
  inspect(this: unknown): string {
    return `[${textFromJava(callJava(this, "getClass"), "getName")}: ${textFromJava(this, "toString")}]`;
  },
};

function defineStaticMembers(
  { id, name, traits, make }: JavaClass,
  description: Description,
): void {
  const { staticMethods: methods, staticFields: fields, nested } = description;
  hostDefineHidden(
    make,
    "name",
    name.slice(Math.max(name.lastIndexOf("."), name.lastIndexOf("$")) + 1),
  );
  for (const member of nested) {
    const get = () => constructorFor(asNumber(ask(NESTED_CLASS, id, member)), `${name}.${member}`);
    Object.defineProperty(make, member, { get, configurable: true });
  }
  for (const field of fields) if (field !== "prototype") defineField(make, id, field);
  for (const method of methods) if (method !== "prototype") defineStaticMethod(make, id, method);
  Object.defineProperty(make, "class", {
    get(this: { name: string }): unknown {
      return this === make ? fromJava(ask(CLASS_OBJECT, id)) : javaClassOfHeir(this);
    },
  });
  if (!(traits & INTERFACE)) return;
  const { hasInstance } = {
    hasInstance(this: { prototype: object }, value: object): boolean {
      return this === make
        ? implementsInterface(value, id)
        : Object.prototype.isPrototypeOf.call(this.prototype, value);
    },
  };
  hostDefineHidden(make, Symbol.hasInstance, hasInstance);
}

function implementsInterface(value: unknown, id: number): boolean {
  const reference = javaHalfOf(value);
  const types = reference === undefined ? interfacesOf(value) : [reference];
  return types.some((type) => ask(IS_INSTANCE, id, type) === true);
}

/** A Java exception is an Error, so that it is printed and reported as one. */
function newError(prototype: object): Error {
  return Object.setPrototypeOf(new Error(), prototype) as Error;
}

function construct(
  type: JavaClass,
  blank: object,
  target: { name: string; prototype: object },
  args: unknown[],
): object {
  const call = takePreference();
  if (target === type.make)
    return wrap(type.id, ask(CONSTRUCT, call, type.id, allToJava(args)) as Reference);
  const object = type.traits & THROWABLE ? newError(target.prototype) : blank;
  constructHeir(object, target, args);
  if (type.traits & THROWABLE) describeError(object, target.name);
  return object;
}

function describeError(error: object, name: string): void {
  hostDefineHidden(error, "name", typeof name === "string" ? name : "");
  hostDefineHidden(error, "message", textFromJava(error, "getMessage"));
}

/** A wrapper that nothing holds is made anew, so it takes no properties, which would then be lost. */
function wrap(classId: number, reference: Reference): object {
  const type = classFor(classId);
  const wrapper =
    type.traits & THROWABLE ? newError(type.prototype) : (Object.create(type.prototype) as object);
  becomeWrapper(wrapper, reference);
  if (type.traits & THROWABLE) describeError(wrapper, type.name);
  else Object.preventExtensions(wrapper);
  return wrapper;
}

wrapWith(wrap);
