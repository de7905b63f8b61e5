// The scenario editor.

import { onCondition } from "../condition.js";
import { one } from "../dom.js";
import { sendToLab } from "../lab/handover.js";
import { MapView } from "../map.js";
import { leaveFor, onPress } from "../once.js";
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

/** @param {Draft} draft @returns {Promise<boolean>} Whether it was saved. */
async function save(draft, asCopy = false) {
  const kept = await draft.save({ key, as_copy: asCopy });
  if (!kept) return false;
  key = kept.key;
  history.replaceState(null, "", address("shipyard/editor", { key }));
  const note = one("[data-then]").matches(":disabled") ? " It is not ready to play yet." : "";
  toast(`${kept.name} is saved in your scenarios.${note}`);
  return true;
}

await openPage(async () => {
  const draft = new Draft("scenario", await call(address("scenario", { key })), show);
  listenForDrags(map, draft);
  onCondition(({ what: name, to }, whose) =>
    draft.edit({ change: { do: "condition", name, to, ...whose } })
  );
  onPress("#download", () => draft.download({ key }));
  onPress("#save", () => save(draft));
  onPress("#save-copy", () => save(draft, true));
  onPress("[data-then]", async ({ dataset }) => {
    if (await save(draft)) await leaveFor(address(dataset.then, { saved: key }));
  });
  onPress("#playtest", () => sendToLab({ draft: draft.latest, key }));
  const fleet = asked.get("fleet") ?? draft.state.looking.fleet;
  await draft.edit({ puts: [[["looking", "fleet"], fleet]] });
});
