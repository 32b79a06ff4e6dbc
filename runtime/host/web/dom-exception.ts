import { codedTypeError } from "../errors/codes.ts";
import { LISTED } from "./interfaces.ts";

declare function webSetCloner(object: object, cloner: (original: never) => object): void;

/** A name's place is its code. The gaps are codes that no name has any longer. */
const NAMES_BY_CODE = [
  null,
  "IndexSizeError",
  null,
  "HierarchyRequestError",
  "WrongDocumentError",
  "InvalidCharacterError",
  null,
  "NoModificationAllowedError",
  "NotFoundError",
  "NotSupportedError",
  "InUseAttributeError",
  "InvalidStateError",
  "SyntaxError",
  "InvalidModificationError",
  "NamespaceError",
  "InvalidAccessError",
  null,
  "TypeMismatchError",
  "SecurityError",
  "NetworkError",
  "AbortError",
  "URLMismatchError",
  "QuotaExceededError",
  "TimeoutError",
  "InvalidNodeTypeError",
  "DataCloneError",
];

const CODE_CONSTANTS = {
  INDEX_SIZE_ERR: { enumerable: true, value: 1 },
  DOMSTRING_SIZE_ERR: { enumerable: true, value: 2 },
  HIERARCHY_REQUEST_ERR: { enumerable: true, value: 3 },
  WRONG_DOCUMENT_ERR: { enumerable: true, value: 4 },
  INVALID_CHARACTER_ERR: { enumerable: true, value: 5 },
  NO_DATA_ALLOWED_ERR: { enumerable: true, value: 6 },
  NO_MODIFICATION_ALLOWED_ERR: { enumerable: true, value: 7 },
  NOT_FOUND_ERR: { enumerable: true, value: 8 },
  NOT_SUPPORTED_ERR: { enumerable: true, value: 9 },
  INUSE_ATTRIBUTE_ERR: { enumerable: true, value: 10 },
  INVALID_STATE_ERR: { enumerable: true, value: 11 },
  SYNTAX_ERR: { enumerable: true, value: 12 },
  INVALID_MODIFICATION_ERR: { enumerable: true, value: 13 },
  NAMESPACE_ERR: { enumerable: true, value: 14 },
  INVALID_ACCESS_ERR: { enumerable: true, value: 15 },
  VALIDATION_ERR: { enumerable: true, value: 16 },
  TYPE_MISMATCH_ERR: { enumerable: true, value: 17 },
  SECURITY_ERR: { enumerable: true, value: 18 },
  NETWORK_ERR: { enumerable: true, value: 19 },
  ABORT_ERR: { enumerable: true, value: 20 },
  URL_MISMATCH_ERR: { enumerable: true, value: 21 },
  QUOTA_EXCEEDED_ERR: { enumerable: true, value: 22 },
  TIMEOUT_ERR: { enumerable: true, value: 23 },
  INVALID_NODE_TYPE_ERR: { enumerable: true, value: 24 },
  DATA_CLONE_ERR: { enumerable: true, value: 25 },
};

/** An instance is a real error, although the class does not extend Error. */
class ExceptionSlots extends Error {
  #name: string;
  #message: string;

  constructor(name: string, message: string) {
    super();
    this.#name = name;
    this.#message = message;
    // The usual stack is made without calling getters, which is what these two are.
    this.stack = name === "" || message === "" ? name + message : `${name}: ${message}`;
  }

  static nameOf(exception: unknown): string {
    return ExceptionSlots.#of(exception).#name;
  }

  static messageOf(exception: unknown): string {
    return ExceptionSlots.#of(exception).#message;
  }

  static #of(value: unknown): ExceptionSlots {
    if (typeof value === "object" && value !== null && #name in value) return value;
    throw codedTypeError("ERR_INVALID_THIS", 'Value of "this" must be of DOMException');
  }
}

export class DOMException {
  declare stack: string;

  constructor(message: unknown = "", options: unknown = "Error") {
    const hasOptions = typeof options === "object" && options !== null;
    const name = hasOptions ? (options as { name?: unknown }).name : options;
    const text = `${message}`;
    const exception = Reflect.construct(ExceptionSlots, [`${name}`, text], new.target);
    webSetCloner(exception, cloneException);
    if (hasOptions && "cause" in options) {
      const cause = { value: options.cause, writable: true, configurable: true };
      Object.defineProperty(exception, "cause", cause);
    }
    return exception as unknown as DOMException;
  }

  get name(): string {
    return ExceptionSlots.nameOf(this);
  }

  get message(): string {
    return ExceptionSlots.messageOf(this);
  }

  get code(): number {
    return Math.max(NAMES_BY_CODE.indexOf(ExceptionSlots.nameOf(this)), 0);
  }
}

function cloneException(original: DOMException): DOMException {
  const name = ExceptionSlots.nameOf(original);
  const copy = new DOMException(ExceptionSlots.messageOf(original), name);
  copy.stack = original.stack;
  return copy;
}

Object.setPrototypeOf(DOMException.prototype, Error.prototype);
Object.defineProperties(DOMException, CODE_CONSTANTS);
Object.defineProperties(DOMException.prototype, CODE_CONSTANTS);
Object.defineProperties(DOMException.prototype, {
  name: LISTED,
  message: LISTED,
  code: LISTED,
  [Symbol.toStringTag]: { value: "DOMException", configurable: true },
});
