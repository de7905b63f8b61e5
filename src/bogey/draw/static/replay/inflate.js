/**
 * Reads raw DEFLATE (RFC 1951), since Safari has no `DecompressionStream` before 16.4. Nor will its
 * PNG decoder serve: in a private window, Safari adds noise to the pixels that a script reads.
 */

const STORED = 0, FIXED = 1;
const END_OF_BLOCK = 256, LONGEST_MATCH = 258, LONGEST_CODE = 15;
/** The order in which a block gives the lengths of the code that its other codes are written in. */
const LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const FIXED_LENGTHS = [[144, 8], [112, 9], [24, 7], [8, 8]]
  .flatMap(([count, length]) => Array(count).fill(length));

/**
 * A canonical Huffman code, as a table: at each code with a 1 bit put before it, its symbol plus 1.
 * @param {number[]} lengths Of each symbol's code.
 */
function huffman(lengths) {
  const table = new Uint16Array(2 << Math.max(...lengths));
  for (let length = 1, code = 2; length <= LONGEST_CODE; length++, code *= 2) {
    lengths.forEach((each, symbol) => {
      if (each === length) table[code++] = symbol + 1;
    });
  }
  return table;
}

class Reader {
  /** In bits. */
  at = 0;

  /** @param {string} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  bit() {
    if (this.at >> 3 >= this.bytes.length) throw new Error("The replay has been cut short.");
    return this.bytes.charCodeAt(this.at >> 3) >> (this.at++ & 7) & 1;
  }

  /** @param {number} bits */
  number(bits) {
    let value = 0;
    for (let place = 0; place < bits; place++) value |= this.bit() << place;
    return value;
  }

  /** @param {Uint16Array} table */
  symbol(table) {
    let code = 1;
    while (!table[code]) code = 2 * code + this.bit();
    return table[code] - 1;
  }

  /**
   * A length or a distance, less its least value. Each `run` of symbols takes one more extra bit.
   * @param {number} symbol @param {number} run
   */
  span(symbol, run) {
    const extra = Math.floor(symbol / run) - 1;
    return extra <= 0 ? symbol : (run + symbol % run << extra) + this.number(extra);
  }

  /** A block's own two codes: for bytes and lengths, and for distances. */
  codes() {
    const [literals, distances] = [257 + this.number(5), 1 + this.number(5)];
    const outer = LENGTH_ORDER.map(() => 0);
    for (const symbol of LENGTH_ORDER.slice(0, 4 + this.number(4))) outer[symbol] = this.number(3);
    const table = huffman(outer);
    /** @type {number[]} */
    const lengths = [];
    while (lengths.length < literals + distances) {
      const symbol = this.symbol(table);
      if (symbol < 16) lengths.push(symbol);
      else if (symbol === 16) lengths.push(...Array(3 + this.number(2)).fill(lengths.at(-1)));
      else lengths.push(...Array(symbol === 17 ? 3 + this.number(3) : 11 + this.number(7)).fill(0));
    }
    return [lengths.slice(0, literals), lengths.slice(literals)];
  }
}

class Output {
  bytes = new Uint8Array(1 << 16);
  size = 0;

  /** @param {number} byte */
  put(byte) {
    if (this.size === this.bytes.length) {
      const larger = new Uint8Array(2 * this.size);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes[this.size++] = byte;
  }
}

/** @param {string} bytes A character for each, as `atob` gives them. */
export function inflate(bytes) {
  const [input, output] = [new Reader(bytes), new Output()];
  for (let isLast = 0; !isLast;) {
    isLast = input.bit();
    const kind = input.number(2);
    if (kind === STORED) copyBlock(input, output);
    else {
      const lengths = kind === FIXED ? [FIXED_LENGTHS, Array(30).fill(5)] : input.codes();
      expandBlock(input, output, lengths.map(huffman));
    }
  }
  return output.bytes.subarray(0, output.size);
}

/** @param {Reader} input @param {Output} output */
function copyBlock(input, output) {
  input.number(-input.at & 7);
  const size = input.number(16);
  input.number(16);
  for (let count = 0; count < size; count++) output.put(input.number(8));
}

/** @param {Reader} input @param {Output} output @param {Uint16Array[]} codes */
function expandBlock(input, output, [literals, distances]) {
  for (let symbol; (symbol = input.symbol(literals)) !== END_OF_BLOCK;) {
    if (symbol < END_OF_BLOCK) output.put(symbol);
    else {
      const length = symbol === 285 ? LONGEST_MATCH : 3 + input.span(symbol - 257, 4);
      const back = 1 + input.span(input.symbol(distances), 2);
      for (let count = 0; count < length; count++) output.put(output.bytes[output.size - back]);
    }
  }
}
