// The scenario editor.

import { on, one } from "../dom.js";
import { attempt } from "../forms.js";
import { MapView } from "../map.js";
import { toast } from "../toast.js";
import { Draft } from "./draft.js";
import { listenForDrags } from "./grips.js";
import { address, asked, call, openPage } from "./host.js";

const map = new MapView(one(".map-frame"));
let key = asked.get("key") ?? "";
let framing = "";

/** @param {{map: string, draft: any}} answer */
function show({ map: picture, draft }) {
  const { side, ship, seen_by: seenBy } = draft.looking;
  const open = draft.sides[side];
  const wanted = JSON.stringify([seenBy, draft.table, draft.open_space]);
  map.show(picture);
  map.select("ship", open?.ships[ship]?.name, open?.name);
  if (wanted !== framing) map.fit(draft.open_space ? "extent" : "whole");
  framing = wanted;
}

/** @param {Draft} draft */
async function save(draft) {
  key = await draft.save({ key });
  history.replaceState(null, "", address("shipyard/editor", { key }));
}

await openPage(async () => {
  const draft = new Draft("scenario", await call(address("scenario", { key })), show);
  listenForDrags(map, draft);
  on("click", "#download", () => attempt(() => draft.download({ key })));
  on("click", "#save", () =>
    attempt(async () => {
      await save(draft);
      toast(`${draft.state.name} is saved in your scenarios.`);
    }));
  on("click", "[data-then]", (button) =>
    attempt(async () => {
      await save(draft);
      location.assign(address(button.dataset.then, { saved: key }));
    }));
  await draft.edit({ puts: [[["looking", "fleet"], asked.get("fleet") ?? ""]] });
});
