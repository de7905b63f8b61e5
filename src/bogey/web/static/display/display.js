// The public display, which nobody has to touch.

import { connect } from "../api.js";
import { CONNECTION } from "../players/words.js";
import { one } from "../dom.js";
import { MapView } from "../map.js";

const client = connect("display");
const map = new MapView(one(".map-frame"));

client.follow(
  async () => {
    one("#panel").innerHTML = await client.get("display");
    const svg = one("#panel template").innerHTML;
    one("#map").hidden = !svg;
    if (!svg) return;
    map.show(svg);
    map.fit();
  },
  (state) => one("#connection").textContent = CONNECTION[state],
);
