/** A layer of their own for plotting aids, so that changing one leaves the map as it is. */

import { arrange, morph } from "../morph.js";

const SVG = "http://www.w3.org/2000/svg";

export class Overlay {
  svg = document.createElementNS(SVG, "svg");
  /** @type {Map<string, {group: SVGGElement, markup: string}>} */
  #drawn = new Map();

  constructor() {
    this.svg.setAttribute("class", "overlay");
    this.svg.ariaHidden = "true";
  }

  /** @param {[string, string][]} aids Each one's name and SVG, from the bottom up. */
  draw(aids) {
    const [before, now] = [this.#drawn, new Map()];
    for (const [name, markup] of aids) {
      const group = before.get(name)?.group ?? document.createElementNS(SVG, "g");
      if (markup !== before.get(name)?.markup) morph(group, markup);
      now.set(name, { group, markup });
    }
    arrange(this.svg, [...now.values()].map(({ group }) => group));
    this.#drawn = now;
  }
}
