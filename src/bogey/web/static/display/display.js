// The public display, which nobody has to touch.

import { connect } from "../api.js";
import { leadOn } from "../campaign/onward.js";
import { CONNECTION, secondsLeft, timeWords } from "../players/words.js";
import { one, write } from "../dom.js";
import { MapView } from "../map.js";

const LAST_SECONDS = 30;

const client = connect("display");
const map = new MapView(one(".map-frame"));

/** @type {string | null} */
let deadline = null;

function showCountdown() {
  const countdown = document.getElementById("countdown");
  if (!countdown) return;
  write(countdown, deadline ? `${timeWords(secondsLeft(deadline))} left` : "");
  countdown.classList.toggle("warn", deadline !== null && secondsLeft(deadline) <= LAST_SECONDS);
}

setInterval(showCountdown, 250);
const goesOn = leadOn("display", client.token);
client.follow(
  async (status) => {
    if (await goesOn(status)) return;
    one("#panel").innerHTML = await client.get("display");
    deadline = status.deadline;
    showCountdown();
    const svg = one("#panel template").innerHTML;
    one("#map").hidden = !svg;
    if (!svg) return;
    map.show(svg);
    map.fit();
  },
  (state) => one("#connection").textContent = CONNECTION[state],
);
