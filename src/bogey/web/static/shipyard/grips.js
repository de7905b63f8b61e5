// Dragging ships, zones, areas and terrain on the editor's map. The server says where they may go.

import { all } from "../dom.js";
import { distance } from "../map/gestures.js";
import { pieceOf } from "../map/scene.js";

const REACH = 20;
const SLOP = 4;

/** @param {import("../map.js").MapView} map @param {import("./draft.js").Draft} draft */
export function listenForDrags(map, draft) {
  const { frame } = map;

  /** @param {PointerEvent} event */
  function gripAt(event) {
    const grips = all("[data-grip]", frame).map(pieceOf);
    const gap = (/** @type {typeof grips[0]} */ { x, y }) => distance(map.toScreen(x, y), event);
    return grips.filter((grip) => gap(grip) <= REACH).sort((a, b) => gap(a) - gap(b))[0];
  }

  /** @param {PointerEvent} down */
  function take(down) {
    const onTool = /** @type {Element} */ (down.target).closest("button");
    const grip = !down.button && !onTool && !frame.matches(".measuring") && gripAt(down);
    if (!grip) return;
    const [action, number] = [grip.element.dataset.grip, Number(grip.element.dataset.number)];
    down.stopImmediatePropagation();
    frame.setPointerCapture(down.pointerId);
    const ship = { "drag-ship": number, "size-area": Math.floor(number / 4) }[action ?? ""] ?? null;
    const opened = action?.endsWith("-terrain")
      ? { tab: "terrain", piece: number }
      : { tab: "forces", side: Number(grip.side), ship };
    draft.edit({ puts: Object.entries(opened).map(([key, to]) => [["looking", key], to]) });
    const held = new AbortController();
    const { signal } = held;
    let moved = false;
    frame.addEventListener("pointermove", (event) => {
      moved ||= distance(down, event) > SLOP;
      if (!moved || event.pointerId !== down.pointerId) return;
      const { x, y, scale } = map.viewport;
      // Open space would otherwise refit itself under the pointer.
      if (draft.state.open_space) map.focus(x, y);
      const to = {
        x: grip.x + (event.x - down.x) / scale,
        y: grip.y - (event.y - down.y) / scale,
      };
      draft.edit({ change: { do: action, number, ...to }, stroke: `${down.timeStamp}` });
    }, { signal });
    frame.addEventListener("lostpointercapture", () => held.abort(), { signal });
  }

  frame.addEventListener("pointerdown", take, { capture: true });
}
