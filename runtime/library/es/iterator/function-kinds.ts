// The constructors and prototypes that tie generators and async functions together.

import {
  AsyncFunctionPrototype,
  AsyncGeneratorFunctionPrototype,
  AsyncGeneratorPrototype,
  GeneratorFunctionPrototype,
  GeneratorPrototype,
} from "../../core/intrinsics.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { FunctionConstructor, throwCodeGeneration } from "../function/constructor.ts";

function GeneratorFunction(this: unknown, _body: unknown): unknown {
  throwCodeGeneration();
}

function AsyncFunction(this: unknown, _body: unknown): unknown {
  throwCodeGeneration();
}

function AsyncGeneratorFunction(this: unknown, _body: unknown): unknown {
  throwCodeGeneration();
}

// The links are made by hand, since these `constructor` properties are read-only.

const GeneratorFunctionConstructor = builtinConstructor(
  GeneratorFunction,
  null,
  FunctionConstructor,
);
defineMembers(GeneratorFunctionConstructor, { prototype: GeneratorFunctionPrototype }, 0);
defineMembers(
  GeneratorFunctionPrototype,
  {
    prototype: GeneratorPrototype,
    constructor: GeneratorFunctionConstructor,
    [toStringTagSymbol]: "GeneratorFunction",
  },
  CONFIGURABLE,
);
defineMembers(
  GeneratorPrototype,
  { constructor: GeneratorFunctionPrototype, [toStringTagSymbol]: "Generator" },
  CONFIGURABLE,
);

const AsyncFunctionConstructor = builtinConstructor(AsyncFunction, null, FunctionConstructor);
defineMembers(AsyncFunctionConstructor, { prototype: AsyncFunctionPrototype }, 0);
defineMembers(
  AsyncFunctionPrototype,
  { constructor: AsyncFunctionConstructor, [toStringTagSymbol]: "AsyncFunction" },
  CONFIGURABLE,
);

const AsyncGeneratorFunctionConstructor = builtinConstructor(
  AsyncGeneratorFunction,
  null,
  FunctionConstructor,
);
defineMembers(AsyncGeneratorFunctionConstructor, { prototype: AsyncGeneratorFunctionPrototype }, 0);
defineMembers(
  AsyncGeneratorFunctionPrototype,
  {
    prototype: AsyncGeneratorPrototype,
    constructor: AsyncGeneratorFunctionConstructor,
    [toStringTagSymbol]: "AsyncGeneratorFunction",
  },
  CONFIGURABLE,
);
defineMembers(
  AsyncGeneratorPrototype,
  { constructor: AsyncGeneratorFunctionPrototype, [toStringTagSymbol]: "AsyncGenerator" },
  CONFIGURABLE,
);
