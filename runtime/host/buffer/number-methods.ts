// Buffer's methods for numbers. Their order, names and lengths are Node's, which is why some have no
// name and others have one that differs from their key.

import {
  BIG,
  checkedSize,
  LITTLE,
  readScratch,
  readSigned,
  readUnsigned,
  requiredOffset,
  writeBig,
  writeFloating,
  writeSigned,
  writeUnsigned,
} from "./number-access.ts";
import { bufferMethods as methods } from "./storage.ts";

methods.readBigUInt64LE = function readBigUInt64LE(offset = 0) {
  return readScratch(this, offset, 8).getBigUint64(0, LITTLE);
};
methods.readBigUInt64BE = function readBigUInt64BE(offset = 0) {
  return readScratch(this, offset, 8).getBigUint64(0, BIG);
};
methods.readBigUint64LE = methods.readBigUInt64LE;
methods.readBigUint64BE = methods.readBigUInt64BE;
methods.readBigInt64LE = function readBigInt64LE(offset = 0) {
  return readScratch(this, offset, 8).getBigInt64(0, LITTLE);
};
methods.readBigInt64BE = function readBigInt64BE(offset = 0) {
  return readScratch(this, offset, 8).getBigInt64(0, BIG);
};

methods.writeBigUInt64LE = function writeBigUInt64LE(value: bigint, offset = 0) {
  return writeBig(this, value, offset, LITTLE, false);
};
methods.writeBigUInt64BE = function writeBigUInt64BE(value: bigint, offset = 0) {
  return writeBig(this, value, offset, BIG, false);
};
methods.writeBigUint64LE = methods.writeBigUInt64LE;
methods.writeBigUint64BE = methods.writeBigUInt64BE;
methods.writeBigInt64LE = function writeBigInt64LE(value: bigint, offset = 0) {
  return writeBig(this, value, offset, LITTLE, true);
};
methods.writeBigInt64BE = function writeBigInt64BE(value: bigint, offset = 0) {
  return writeBig(this, value, offset, BIG, true);
};

methods.readUIntLE = function readUIntLE(offset: number, byteLength: unknown) {
  return readUnsigned(this, requiredOffset(offset), checkedSize(byteLength), LITTLE);
};
methods.readUInt32LE = function (offset?: number) {
  return readUnsigned(this, offset, 4, LITTLE);
};
methods.readUInt16LE = function (offset?: number) {
  return readUnsigned(this, offset, 2, LITTLE);
};
methods.readUInt8 = function (offset?: number) {
  return readUnsigned(this, offset, 1, BIG);
};
methods.readUIntBE = function readUIntBE(offset: number, byteLength: unknown) {
  return readUnsigned(this, requiredOffset(offset), checkedSize(byteLength), BIG);
};
methods.readUInt32BE = function (offset?: number) {
  return readUnsigned(this, offset, 4, BIG);
};
methods.readUInt16BE = function (offset?: number) {
  return readUnsigned(this, offset, 2, BIG);
};
methods.readUintLE = methods.readUIntLE;
methods.readUint32LE = methods.readUInt32LE;
methods.readUint16LE = methods.readUInt16LE;
methods.readUint8 = methods.readUInt8;
methods.readUintBE = methods.readUIntBE;
methods.readUint32BE = methods.readUInt32BE;
methods.readUint16BE = methods.readUInt16BE;

methods.readIntLE = function readIntLE(offset: number, byteLength: unknown) {
  return readSigned(this, requiredOffset(offset), checkedSize(byteLength), LITTLE);
};
methods.readInt32LE = function (offset?: number) {
  return readSigned(this, offset, 4, LITTLE);
};
methods.readInt16LE = function (offset?: number) {
  return readSigned(this, offset, 2, LITTLE);
};
methods.readInt8 = function (offset?: number) {
  return readSigned(this, offset, 1, BIG);
};
methods.readIntBE = function readIntBE(offset: number, byteLength: unknown) {
  return readSigned(this, requiredOffset(offset), checkedSize(byteLength), BIG);
};
methods.readInt32BE = function (offset?: number) {
  return readSigned(this, offset, 4, BIG);
};
methods.readInt16BE = function (offset?: number) {
  return readSigned(this, offset, 2, BIG);
};

methods.writeUIntLE = function writeUIntLE(value: number, offset: number, byteLength: unknown) {
  return writeUnsigned(this, value, offset, checkedSize(byteLength), LITTLE);
};
methods.writeUInt32LE = function writeUInt32LE(value: number, offset = 0) {
  return writeUnsigned(this, value, offset, 4, LITTLE);
};
methods.writeUInt16LE = function writeUInt16LE(value: number, offset = 0) {
  return writeUnsigned(this, value, offset, 2, LITTLE);
};
methods.writeUInt8 = function writeUInt8(value: number, offset = 0) {
  return writeUnsigned(this, value, offset, 1, BIG);
};
methods.writeUIntBE = function writeUIntBE(value: number, offset: number, byteLength: unknown) {
  return writeUnsigned(this, value, offset, checkedSize(byteLength), BIG);
};
methods.writeUInt32BE = function writeUInt32BE(value: number, offset = 0) {
  return writeUnsigned(this, value, offset, 4, BIG);
};
methods.writeUInt16BE = function writeUInt16BE(value: number, offset = 0) {
  return writeUnsigned(this, value, offset, 2, BIG);
};
methods.writeUintLE = methods.writeUIntLE;
methods.writeUint32LE = methods.writeUInt32LE;
methods.writeUint16LE = methods.writeUInt16LE;
methods.writeUint8 = methods.writeUInt8;
methods.writeUintBE = methods.writeUIntBE;
methods.writeUint32BE = methods.writeUInt32BE;
methods.writeUint16BE = methods.writeUInt16BE;

methods.writeIntLE = function writeIntLE(value: number, offset: number, byteLength: unknown) {
  return writeSigned(this, value, offset, checkedSize(byteLength), LITTLE);
};
methods.writeInt32LE = function writeInt32LE(value: number, offset = 0) {
  return writeSigned(this, value, offset, 4, LITTLE);
};
methods.writeInt16LE = function writeInt16LE(value: number, offset = 0) {
  return writeSigned(this, value, offset, 2, LITTLE);
};
methods.writeInt8 = function writeInt8(value: number, offset = 0) {
  return writeSigned(this, value, offset, 1, BIG);
};
methods.writeIntBE = function writeIntBE(value: number, offset: number, byteLength: unknown) {
  return writeSigned(this, value, offset, checkedSize(byteLength), BIG);
};
methods.writeInt32BE = function writeInt32BE(value: number, offset = 0) {
  return writeSigned(this, value, offset, 4, BIG);
};
methods.writeInt16BE = function writeInt16BE(value: number, offset = 0) {
  return writeSigned(this, value, offset, 2, BIG);
};

methods.readFloatLE = function readFloatForwards(offset = 0) {
  return readScratch(this, offset, 4).getFloat32(0, LITTLE);
};
methods.readFloatBE = function readFloatBackwards(offset = 0) {
  return readScratch(this, offset, 4).getFloat32(0, BIG);
};
methods.readDoubleLE = function readDoubleForwards(offset = 0) {
  return readScratch(this, offset, 8).getFloat64(0, LITTLE);
};
methods.readDoubleBE = function readDoubleBackwards(offset = 0) {
  return readScratch(this, offset, 8).getFloat64(0, BIG);
};
methods.writeFloatLE = function writeFloatForwards(value: number, offset = 0) {
  return writeFloating(this, value, offset, 4, LITTLE);
};
methods.writeFloatBE = function writeFloatBackwards(value: number, offset = 0) {
  return writeFloating(this, value, offset, 4, BIG);
};
methods.writeDoubleLE = function writeDoubleForwards(value: number, offset = 0) {
  return writeFloating(this, value, offset, 8, LITTLE);
};
methods.writeDoubleBE = function writeDoubleBackwards(value: number, offset = 0) {
  return writeFloating(this, value, offset, 8, BIG);
};
