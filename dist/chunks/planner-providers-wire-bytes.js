import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/planner/providers/wire/channel.ts
var CallError = class extends Error {
  kind;
  /** What the provider printed as it ended. */
  output;
  constructor(kind, message, output = "") {
    super(message);
    this.kind = kind;
    this.output = output;
  }
};

// src/planner/providers/wire/bytes.ts
var WireError = class extends Error {
};
var SHORT_TEXT = 32;
var ByteWriter = class {
  buffer = Buffer.allocUnsafe(256);
  length = 0;
  /** Makes room for `count` more bytes and gives their offset. It may replace `buffer`, so call it first. */
  claim(count) {
    const offset = this.length;
    this.length += count;
    if (this.length > this.buffer.length) {
      const larger = Buffer.allocUnsafe(this.length * 2);
      this.buffer.copy(larger, 0, 0, offset);
      this.buffer = larger;
    }
    return offset;
  }
  byte(value) {
    const offset = this.claim(1);
    this.buffer[offset] = value;
  }
  bytes(bytes) {
    const offset = this.claim(bytes.length);
    this.buffer.set(bytes, offset);
  }
  /** `size` is the text's length in UTF-8. */
  text(text, size) {
    const offset = this.claim(size);
    if (size > SHORT_TEXT || size !== text.length) this.buffer.write(text, offset);
    else for (let index = 0; index < size; index++) this.buffer[offset + index] = text.charCodeAt(index);
  }
  finish() {
    return this.buffer.subarray(0, this.length);
  }
};
var ByteReader = class {
  buffer;
  position = 0;
  constructor(bytes) {
    this.buffer = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }
  get remaining() {
    return this.buffer.length - this.position;
  }
  /** Steps over `count` bytes and gives their offset. */
  take(count) {
    if (count < 0 || count > this.remaining) throw new WireError("it ends too early");
    this.position += count;
    return this.position - count;
  }
  byte() {
    return this.buffer[this.take(1)] ?? 0;
  }
  bytes(count) {
    return this.buffer.subarray(this.take(count), this.position);
  }
  text(count) {
    return this.buffer.toString("utf8", this.take(count), this.position);
  }
};

export {
  WireError,
  ByteWriter,
  ByteReader,
  CallError
};
