// What the parts of `node:readline` know of each other.

import type { Emitter } from "../events/constructor.ts";
import type { Signal } from "../events/sources.ts";
import type { Stream } from "../stream/types.ts";
import type { Session } from "./session.ts";

export interface Key {
  sequence?: string;
  name?: string;
  ctrl?: boolean;
  meta?: boolean;
  shift?: boolean;
  code?: string;
}

export interface Position {
  cols: number;
  rows: number;
}

export interface InterfaceOptions {
  input: Stream;
  output?: Stream | null;
  completer?: Function;
  terminal?: unknown;
  history?: string[];
  historySize?: number;
  removeHistoryDuplicates?: unknown;
  prompt?: string;
  crlfDelay?: number;
  escapeCodeTimeout?: number;
  tabSize?: number;
  signal?: Signal;
}

export const SESSION: unique symbol = Symbol("session");

/** An Interface. Packages read and replace the members with an underscore, as when they hide a password. */
export interface Reader extends Emitter {
  [SESSION]: Session;
  input: Stream;
  output: Stream | null | undefined;
  completer: Function | undefined;
  terminal: boolean;
  line: string;
  cursor: number;
  /** The newest comes first. */
  history: string[];
  historyIndex: number;
  historySize: number;
  removeHistoryDuplicates: boolean;
  crlfDelay: number;
  escapeCodeTimeout: number;
  tabSize: number;
  /** False while pasted text is taken in. */
  isCompletionEnabled: boolean;
  /** How far the cursor is below the row where the prompt begins. */
  prevRows?: number;
  paused?: boolean;
  closed?: boolean;
  readonly columns: number;
  _prompt: string;
  setPrompt(prompt: string): void;
  getPrompt(): string;
  prompt(preserveCursor?: boolean): void;
  write(data: unknown, key?: Key): void;
  pause(): unknown;
  resume(): unknown;
  close(): void;
  clearLine(): void;
  getCursorPos(): Position;
  _getCursorPos(): Position;
  _getDisplayPos(text: string): Position;
  _insertString(text: string): void;
  _moveCursor(by: number): void;
  _normalWrite(data: unknown): void;
  _onLine(line: string): void;
  _refreshLine(): void;
  _setRawMode(isRaw: boolean): unknown;
  _ttyWrite(text: unknown, key?: Key): void;
  _writeToOutput(text: string): void;
}
