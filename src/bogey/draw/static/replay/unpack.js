/** Undoes `draw/replay/packing.py`. */

import { inflate } from "./inflate.js";

/** @typedef {{separator: string, pieces: string[], drawings: number[][]}} Drawings */

/** The data that an element holds in its `data-packed`. @param {HTMLElement} element */
export function unpack({ dataset }) {
  return JSON.parse(new TextDecoder().decode(inflate(atob(dataset.packed ?? ""))));
}

/** @param {Drawings} drawings @param {number} index */
export const drawing = ({ separator, pieces, drawings }, index) =>
  drawings[index].map((piece) => pieces[piece]).join(separator);
