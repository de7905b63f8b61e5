/** Which part of the table a frame shows. Points are in inches, with y up. */

/** @typedef {{x: number, y: number}} Point */

const MOST_SCALE = 120;
const MARGIN = 26;

export class Viewport {
  x = 0;
  y = 0;
  /** Pixels to the inch. */
  scale = 10;
  width = 1;
  height = 1;
  leastScale = 0.01;

  /**
   * @param {number[]} extent As a view box: left, minus the top, width and height.
   * @param {number} [above] @param {number} [below] The pixels to leave clear there.
   */
  fit([left, top, width, height], above = MARGIN, below = MARGIN) {
    const across = Math.max(40, this.width - 2 * MARGIN) / width;
    const down = Math.max(40, this.height - above - below) / height;
    this.scale = Math.min(across, down);
    this.leastScale = Math.min(1, this.scale / 6);
    this.x = left + width / 2;
    this.y = -(top + height / 2) + (above - below) / 2 / this.scale;
  }

  /** @param {Point} pixel From the frame's top left corner. @returns {Point} */
  toTable(pixel) {
    return {
      x: this.x + (pixel.x - this.width / 2) / this.scale,
      y: this.y - (pixel.y - this.height / 2) / this.scale,
    };
  }

  /** @param {Point} point @returns {Point} */
  toPixel(point) {
    return {
      x: (point.x - this.x) * this.scale + this.width / 2,
      y: (this.y - point.y) * this.scale + this.height / 2,
    };
  }

  /** @param {Point} point @param {number} [margin] In pixels, beyond the frame. */
  holds(point, margin = 0) {
    const { x, y } = this.toPixel(point);
    return x >= -margin && y >= -margin && x <= this.width + margin && y <= this.height + margin;
  }

  /** Slide the table by so many pixels. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.x -= dx / this.scale;
    this.y += dy / this.scale;
  }

  /** @param {number} factor @param {Point} [pixel] What is under it stays there. */
  zoom(factor, pixel = { x: this.width / 2, y: this.height / 2 }) {
    const held = this.toTable(pixel);
    this.scale = Math.max(this.leastScale, Math.min(MOST_SCALE, this.scale * factor));
    const now = this.toPixel(held);
    this.pan(pixel.x - now.x, pixel.y - now.y);
  }

  /** The CSS transform that makes a map drawn for another viewport look like this one.
   * @param {Viewport} drawn */
  shiftFrom(drawn) {
    const shift = `${(drawn.x - this.x) * this.scale}px, ${(this.y - drawn.y) * this.scale}px`;
    return `translate(${shift}) scale(${this.scale / drawn.scale})`;
  }

  viewBox() {
    const { x, y } = this.toTable({ x: 0, y: 0 });
    return `${x} ${-y} ${this.width / this.scale} ${this.height / this.scale}`;
  }
}
