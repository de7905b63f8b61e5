// The public display, which nobody has to touch.

import { connect } from "../api.js";
import { CONNECTION } from "../club/words.js";
import { part } from "../forms.js";
import { MapView } from "../map.js";

const client = connect("display");
const map = new MapView(part(".map-frame"));

client.follow(
  async () => {
    part("#panel").innerHTML = await client.get("display");
    const svg = part("#panel template").innerHTML;
    part("#map").hidden = !svg;
    if (!svg) return;
    map.show(svg);
    map.fit();
  },
  (state) => part("#connection").textContent = CONNECTION[state],
);
