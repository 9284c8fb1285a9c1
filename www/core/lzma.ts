// Unpacks the `.lzma` format, which leaves the wasm a fifth smaller than deflate does.
// Unpacking delays the first frame, and the decoders on npm take at least twice as long.
// biome-ignore-all lint/style/noNonNullAssertion: the build wrote the stream, so no index strays

const HEADER_BYTES = 13;
/** The format predicts from the last few packets: 12 states, of which 7 end in a literal. */
const STATES = 12;
const LITERAL_STATES = 7;
/** It also predicts from the last two bits of the position, and the top three of the last byte. */
const PHASES = 4;
const LITERAL_CONTEXTS = 8;
const SHORTEST_MATCH = 2;

/** Reads what the build packs: a stream with the default parameters, whose header has its size. */
export function unpackLzma(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const header = new DataView(packed.buffer, packed.byteOffset);
  const output = new Uint8Array(header.getUint32(5, true));
  const bits = new RangeDecoder(packed, HEADER_BYTES);
  const [isMatch, isRepeat, isLong] = [odds(STATES * PHASES), odds(STATES), odds(STATES * PHASES)];
  const isOlder = odds(STATES * 3);
  const literals = odds(LITERAL_CONTEXTS * 0x300);
  const [newLengths, repeatLengths, distances] = [odds(512), odds(512), odds(1024)];
  const recent = [1, 1, 1, 1];

  for (let at = 0, state = 0; at < output.length; ) {
    const phase = at % PHASES;
    const followsLiteral = state < LITERAL_STATES;
    if (!bits.bit(isMatch, state * PHASES + phase)) {
      const context = at ? (output[at - 1]! >> 5) * 0x300 : 0;
      output[at] = followsLiteral
        ? bits.tree(literals, context, 8)
        : readUnmatchedByte(bits, literals, context, output[at - recent[0]!]!);
      at++;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    let length = 1;
    let age = 0;
    if (bits.bit(isRepeat, state)) {
      while (age < 3 && bits.bit(isOlder, state * 3 + age)) age++;
      if (age > 0 || bits.bit(isLong, state * PHASES + phase)) {
        length = readLength(bits, repeatLengths, phase);
      }
      state = !followsLiteral ? 11 : length > 1 ? 8 : 9;
    } else {
      length = readLength(bits, newLengths, phase);
      age = 3;
      recent[age] = readDistance(bits, distances, length);
      state = followsLiteral ? 7 : 10;
    }
    const distance = recent[age]!;
    for (; age > 0; age--) recent[age] = recent[age - 1]!;
    recent[0] = distance;
    for (const end = at + length; at < end; at++) output[at] = output[at - distance]!;
  }
  return output;
}

/** The byte after a match tends to start like the one that would have made the match longer. */
function readUnmatchedByte(bits: RangeDecoder, model: Odds, start: number, unmatched: number) {
  let node = 1;
  for (let place = 7; place >= 0; place--) {
    const agrees = node === (unmatched | 0x100) >> (place + 1);
    const table = agrees ? 1 + ((unmatched >> place) & 1) : 0;
    node = 2 * node + bits.bit(model, start + 0x100 * table + node);
  }
  return node - 0x100;
}

/** One of 8 short lengths, 8 medium ones or 256 long ones. */
function readLength(bits: RangeDecoder, model: Odds, phase: number): number {
  if (!bits.bit(model, 0)) return SHORTEST_MATCH + bits.tree(model, 64 + 8 * phase, 3);
  if (!bits.bit(model, 1)) return SHORTEST_MATCH + 8 + bits.tree(model, 128 + 8 * phase, 3);
  return SHORTEST_MATCH + 16 + bits.tree(model, 256, 8);
}

/** A slot gives the top two bits and how many follow. Only the lowest of those are predicted. */
function readDistance(bits: RangeDecoder, model: Odds, length: number): number {
  const slot = bits.tree(model, 64 * Math.min(length - SHORTEST_MATCH, 3), 6);
  if (slot < 4) return slot + 1;
  const following = (slot >> 1) - 1;
  const isFar = following > 5;
  const predicted = isFar ? 4 : following;
  let distance = 2 | (slot & 1);
  for (let left = following; left > predicted; left--) distance = 2 * distance + bits.evenBit();
  distance <<= predicted;
  for (let place = 0, node = 1; place < predicted; place++) {
    const bit = bits.bit(model, 256 + (isFar ? 0 : 32 * slot) + node);
    node = 2 * node + bit;
    distance |= bit << place;
  }
  return distance + 1;
}

/** For each context, the chance of a 0, out of 2,048. */
type Odds = Uint16Array;

function odds(contexts: number): Odds {
  return new Uint16Array(contexts).fill(1024);
}

/** Reads bits from one long fraction, `code / range`, spending less of it on the likelier bit. */
class RangeDecoder {
  // Both are unsigned, but kept in signed 32 bits, which engines handle faster than doubles.
  private range = -1;
  private code: number;
  private next: number;
  private readonly input: Uint8Array;

  constructor(input: Uint8Array, start: number) {
    this.input = input;
    this.code = new DataView(input.buffer, input.byteOffset).getInt32(start + 1);
    this.next = start + 5;
  }

  bit(model: Odds, context: number): number {
    if (this.range >>> 24 === 0) this.refill();
    const zero = model[context]!;
    const bound = Math.imul(this.range >>> 11, zero);
    if (this.code >>> 0 < bound >>> 0) {
      this.range = bound;
      model[context] = zero + ((2048 - zero) >> 5);
      return 0;
    }
    this.range = (this.range - bound) | 0;
    this.code = (this.code - bound) | 0;
    model[context] = zero - (zero >> 5);
    return 1;
  }

  evenBit(): number {
    if (this.range >>> 24 === 0) this.refill();
    this.range >>>= 1;
    if (this.code >>> 0 < this.range) return 0;
    this.code = (this.code - this.range) | 0;
    return 1;
  }

  /** A number from its top bit down, each bit predicted from those above it. */
  tree(model: Odds, start: number, bits: number): number {
    const leaves = 1 << bits;
    let node = 1;
    while (node < leaves) node = 2 * node + this.bit(model, start + node);
    return node - leaves;
  }

  private refill(): void {
    this.range <<= 8;
    this.code = (this.code << 8) | this.input[this.next++]!;
  }
}
