// What TypeScript's CommonJS output does for `import` and `export`, for .cts files that use them.

type Exports = Record<string, unknown>;

export function markEsModule(exports: Exports): void {
  Object.defineProperty(exports, "__esModule", { value: true });
}

export function forwardExport(exports: Exports, name: string, source: Exports, key: string): void {
  Object.defineProperty(exports, name, { enumerable: true, get: () => source[key] });
}

/** A property that cannot change, or is a compiled module's own getter, needs no getter around it. */
function bind(exports: Exports, source: Exports, key: string): void {
  const own = Object.getOwnPropertyDescriptor(source, key);
  const isFinal = own && ("get" in own ? source.__esModule : !own.writable && !own.configurable);
  if (isFinal) Object.defineProperty(exports, key, own);
  else forwardExport(exports, key, source, key);
}

export function importDefault(required: Exports | undefined): unknown {
  return required?.__esModule ? required : { default: required };
}

export function importStar(required: Exports | undefined): unknown {
  if (required?.__esModule) return required;
  const namespace: Exports = {};
  for (const key of Object.getOwnPropertyNames(required ?? {})) {
    if (key !== "default") bind(namespace, required!, key);
  }
  return Object.defineProperty(namespace, "default", { enumerable: true, value: required });
}

export function exportStar(exports: Exports, required: Exports): void {
  for (const key in required) {
    if (key !== "default" && !Object.hasOwn(exports, key)) bind(exports, required, key);
  }
}
