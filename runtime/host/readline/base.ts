// The methods that both kinds of Interface have. They are assigned, so that packages can replace and inherit them.

import { validateString } from "../errors/validators.ts";
import { EventEmitter } from "../events/constructor.ts";
import { process } from "../process/process.ts";
import { LineIterator } from "./iteration.ts";
import { requireOpen } from "./session.ts";
import { type Reader, SESSION } from "./types.ts";

export function InterfaceBase(): void {}
Object.setPrototypeOf(InterfaceBase.prototype, EventEmitter.prototype);
Object.setPrototypeOf(InterfaceBase, EventEmitter);

const prototype: Reader = InterfaceBase.prototype;

Object.defineProperty(prototype, "columns", {
  configurable: true,
  get(this: Reader): number {
    return this.output?.columns || Infinity;
  },
});

prototype.setPrompt = function (prompt) {
  this._prompt = prompt;
};

prototype.getPrompt = function () {
  return this._prompt;
};

prototype.prompt = function (preserveCursor) {
  if (this.paused) this.resume();
  if (!this.terminal || process.env.TERM === "dumb") return this._writeToOutput(this._prompt);
  if (!preserveCursor) this.cursor = 0;
  this._refreshLine();
};

prototype.write = function (data, key) {
  requireOpen(this);
  if (this.paused) this.resume();
  if (this.terminal) this._ttyWrite(data, key);
  else this._normalWrite(data);
};

prototype.pause = function () {
  requireOpen(this);
  if (this.paused) return undefined;
  this.input.pause();
  this.paused = true;
  this.emit("pause");
  return this;
};

prototype.resume = function () {
  requireOpen(this);
  if (!this.paused) return undefined;
  this.input.resume();
  this.paused = false;
  this.emit("resume");
  return this;
};

prototype.close = function () {
  if (this.closed) return;
  this.pause();
  if (this.terminal) this._setRawMode(false);
  this.closed = true;
  this.emit("close");
};

prototype.clearLine = function () {
  this._moveCursor(Infinity);
  this._writeToOutput("\r\n");
  this.line = "";
  this.cursor = 0;
  this.prevRows = 0;
};

prototype.getCursorPos = function () {
  return this._getDisplayPos(this._prompt + this.line.slice(0, this.cursor));
};

prototype._getCursorPos = prototype.getCursorPos;

prototype._getDisplayPos = function (text) {
  return this[SESSION].editor.screen.endOf(text);
};

prototype._insertString = function (text) {
  this[SESSION].editor.line.insert(text);
};

prototype._moveCursor = function (by) {
  this[SESSION].editor.screen.moveCursor(by);
};

prototype._refreshLine = function () {
  this[SESSION].editor.screen.redraw();
};

prototype._ttyWrite = function (text, key) {
  this[SESSION].editor.press(text, key || {});
};

prototype._normalWrite = function (data) {
  if (data === undefined) return;
  const lines = this[SESSION].lines.take(data, this.crlfDelay);
  for (let i = 0; i < lines.length; i++) this._onLine(lines[i]);
};

prototype._onLine = function (line) {
  const question = this[SESSION].endQuestion();
  if (question === undefined) this.emit("line", line);
  else question.answer(line);
};

prototype._setRawMode = function (isRaw) {
  const wasRaw = this.input.isRaw;
  if (typeof this.input.setRawMode === "function") this.input.setRawMode(isRaw);
  return wasRaw;
};

prototype._writeToOutput = function (text) {
  validateString(text, "stringToWrite");
  this.output?.write(text);
};

prototype[Symbol.asyncIterator] = function (this: Reader): LineIterator {
  return (this[SESSION].iterator ??= new LineIterator(this));
};

prototype[Symbol.dispose] = function (this: Reader): void {
  this.close();
};
