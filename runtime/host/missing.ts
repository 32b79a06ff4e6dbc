/**
 * Stands in for a function or class that Node has and we lack. Where this initialises an export of
 * one of Node's modules, the user's own code is refused for naming that export.
 */
export function missingFunction(name: string, help: string): (...args: unknown[]) => never {
  return function () {
    throw new Error(`\`${name}\` is not implemented: ${help}`);
  };
}

/** The same for an object. It can be passed around, but not looked into. */
export function missingObject(name: string, help: string): object {
  const refuse = missingFunction(name, help);
  return new Proxy({}, { get: refuse, has: refuse, ownKeys: refuse, set: refuse });
}

/** What a package gets when it reads a global class that we lack. */
export function missingClass(cause: string): () => never {
  return function () {
    throw new Error(cause);
  };
}

/** What `namedExport` gives in a program that does not name the export. */
export function unnamed(name: string): () => never {
  return missingClass(`\`${name}\` is not linked, since the program's text never names it`);
}

/** The same for an object. */
export function unnamedObject(name: string): object {
  const refuse = unnamed(name);
  return new Proxy({}, { get: refuse, has: refuse, ownKeys: refuse, set: refuse });
}

/** A plain object, since polyfills look into it and patch it as they load. */
export function missingWebAssembly(cause: string): object {
  return {
    compile: missingClass(cause),
    validate: missingClass(cause),
    instantiate: missingClass(cause),
    compileStreaming: missingClass(cause),
    instantiateStreaming: missingClass(cause),
    Module: missingClass(cause),
    Instance: missingClass(cause),
    Table: missingClass(cause),
    Memory: missingClass(cause),
    Global: missingClass(cause),
    Tag: missingClass(cause),
    Exception: missingClass(cause),
    CompileError: missingClass(cause),
    LinkError: missingClass(cause),
    RuntimeError: missingClass(cause),
  };
}
