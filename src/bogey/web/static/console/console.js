// The referee's console. It always opens on what is public: a secret takes a deliberate press.

import { connect } from "../api.js";
import { leadOn } from "../campaign/onward.js";
import { onCondition } from "../condition.js";
import { isAnnounced, LOOK } from "../players/looking.js";
import { playersPanel } from "../players/panel.js";
import { CONNECTION } from "../players/words.js";
import { agrees, all, on, one } from "../dom.js";
import { attempt, bodyOf, keepFields, sendForms } from "../forms.js";
import { MapView } from "../map.js";
import { morph } from "../morph.js";
import { keepMessage } from "../storage.js";
import { complain } from "../toast.js";

const TRUTH = "referee";
const FORCE = "[data-send$=force]";
const TELL = "[data-send$=tell]";
const SHIP_RULINGS = "#ship-rulings form";

const client = connect("referee");
const frame = one(".map-frame");
const map = new MapView(frame);
const controls = one("#controls");
/** @type {ReturnType<typeof playersPanel> | undefined} */
let showPlayers;
/** @type {ReturnType<typeof keepMessage>} */
let clearTold;
/** @type {import("../players/words.js").Status & {phase: string}} */
let status;
let audience = "";
/** The audience whose view is on the screen. */
let drawnFor = "";
/** @type {{side: string, ship: string} | undefined} The ship whose sheet is on show. */
let chosen;

async function draw() {
  const asked = audience;
  const drawn = await client.post("console", { side: asked });
  if (asked !== audience) return;
  drawnFor = asked;
  map.show(drawn.map);
  one("#view").innerHTML = drawn.panel;
  if (asked !== TRUTH) chosen = undefined;
  one("#ship-rulings").hidden = asked !== TRUTH;
  one("#needs-truth").hidden = asked === TRUTH;
  const shown = frame.querySelector("[data-pick]");
  const open = shown ? "What is public" : "No position is public. Choose a side, or the truth.";
  const words = { "": open, [TRUTH]: "The truth" }[asked] ?? `What ${asked} sees`;
  Object.assign(one("#showing"), { textContent: words, className: asked ? "chip warn" : "chip" });
  await drawSheet();
}

async function drawSheet() {
  const asked = chosen;
  const html = asked ? await client.post("sheet", asked) : "";
  if (asked === chosen) morph(one("#sheet"), html.trim());
}

/** Set a field in each of some forms. @param {string} name @param {string | number} value */
function fill(name, value, forms = SHIP_RULINGS) {
  for (const field of all(`${forms} [name=${name}]`)) Object.assign(field, { value });
}

/** @param {string} name @param {string} side */
async function choose(name, side) {
  map.select("ship", name);
  fill("side", side);
  fill("ship", name, `${SHIP_RULINGS}:not([data-send$=add])`);
  chosen = { side, ship: name };
  await drawSheet();
}

on("change", "[data-send$=repair]", (form) => {
  const { side, ship } = bodyOf(form);
  if (ship) attempt(() => choose(ship, side));
});

onCondition(async ({ what, to }, whose) => {
  await client.post("referee/set", { ...whose, to: { [what]: to } });
  await draw();
});

on("pick", ".map-frame", (_, { detail: { kind, name, side, x, y } }) => {
  if (audience !== TRUTH) return;
  if (kind === "ship") return void attempt(() => choose(name, side));
  fill("x", x.toFixed(1));
  fill("y", y.toFixed(1));
});

on("change", "[name=audience]", async ({ value: wanted }) => {
  if (!isAnnounced(status, wanted) || await agrees(LOOK.question, LOOK.yes)) {
    audience = wanted;
    await draw().then(() => map.fit(), (error) => {
      if (audience === wanted) audience = drawnFor;
      complain(error);
    });
  }
  for (const choice of /** @type {HTMLInputElement[]} */ (all("[name=audience]"))) {
    choice.checked = choice.value === audience;
  }
});

sendForms(controls, client, (_, form, sent) => {
  if (form.matches(TELL)) clearTold(sent.text);
  return draw();
});

const goesOn = leadOn(location.pathname.split("/").at(-1) ?? "", client.token);
client.follow(
  async (news) => {
    if (await goesOn(news)) return;
    status = news;
    if (!showPlayers) {
      controls.innerHTML = await client.get("console");
      showPlayers = playersPanel(one("#players"), client);
      clearTold = keepMessage(one(TELL), ["tell", client.root]);
      keepFields();
    }
    one("#title").textContent = `Referee's console: ${status.title}`;
    one("#warning").textContent = isAnnounced(status, TRUTH)
      ? `You play ${status.host_plays.join(" and ")}. Any other look is announced to all.`
      : "";
    fill("turn", status.turn, FORCE);
    fill("phase", status.phase, FORCE);
    for (const only of all("[data-while-playing]")) only.hidden = status.over;
    one("#replay").hidden = !status.over;
    one("#campaign").hidden = !status.sealed;
    await showPlayers(status);
    await draw();
  },
  (state) => {
    one("#connection").textContent = CONNECTION[state];
    if (state === "refused") { for (const part of [controls, map.stage]) part.replaceChildren(); }
  },
);
