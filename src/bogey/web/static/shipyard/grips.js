// Dragging ships and zones on the editor's map. The server says where they may go.

import { all } from "../dom.js";
import { distance } from "../map/gestures.js";

const REACH = 20;
const SLOP = 4;

/** @param {import("../map.js").MapView} map @param {import("./draft.js").Draft} draft */
export function listenForDrags(map, draft) {
  const { frame } = map;

  /** @param {PointerEvent} event */
  function gripAt(event) {
    const grips = all("[data-grip]", frame).map(({ dataset }) => {
      const at = { x: Number(dataset.x), y: Number(dataset.y) };
      const gap = distance(map.toScreen(at.x, at.y), event);
      return {
        do: dataset.grip,
        side: Number(dataset.side),
        number: Number(dataset.number),
        at,
        gap,
      };
    });
    return grips.filter(({ gap }) => gap <= REACH).sort((one, other) => one.gap - other.gap)[0];
  }

  /** @param {PointerEvent} down */
  function take(down) {
    const onTool = /** @type {Element} */ (down.target).closest("button");
    const grip = !down.button && !onTool && !frame.matches(".measuring") && gripAt(down);
    if (!grip) return;
    down.stopImmediatePropagation();
    frame.setPointerCapture(down.pointerId);
    draft.edit({
      puts: [
        [["looking", "tab"], "forces"],
        [["looking", "side"], grip.side],
        [["looking", "ship"], grip.do === "drag-ship" ? grip.number : null],
      ],
    });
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
        x: grip.at.x + (event.x - down.x) / scale,
        y: grip.at.y - (event.y - down.y) / scale,
      };
      draft.edit({
        change: { do: grip.do, number: grip.number, ...to },
        stroke: `${down.timeStamp}`,
      });
    }, { signal });
    frame.addEventListener("lostpointercapture", () => held.abort(), { signal });
  }

  frame.addEventListener("pointerdown", take, { capture: true });
}
