// The referee's console. It always opens on what is public: a secret takes a deliberate press.

import { connect } from "../api.js";
import { clubPanel } from "../club/panel.js";
import { CONNECTION } from "../club/words.js";
import { attempt, part, sendForms } from "../forms.js";
import { MapView } from "../map.js";

const TRUTH = "referee";

const client = connect("referee");
const frame = part(".map-frame");
const map = new MapView(frame);
const controls = part("#controls");
/** @type {ReturnType<typeof clubPanel> | undefined} */
let club;
/** @type {import("../club/words.js").Status & {phase: string}} */
let status;
let audience = "";

/** Whether looking through these eyes will be announced as the host's look. */
function isPeeking(/** @type {string} */ eyes) {
  const { over, host_plays } = status;
  return Boolean(eyes && !over && host_plays.length && !host_plays.includes(eyes));
}

async function draw() {
  const asked = audience;
  const drawn = await client.post("console", { side: asked });
  if (asked !== audience) return;
  map.show(drawn.map);
  part("#view").innerHTML = drawn.panel;
  part("#sheet").replaceChildren();
  part("#ship-rulings").hidden = asked !== TRUTH;
  part("#needs-truth").hidden = asked === TRUTH;
  const shown = frame.querySelector("[data-pick]");
  const open = shown ? "What is public" : "No position is public. Choose a side, or the truth.";
  const words = { "": open, [TRUTH]: "The truth" }[asked] ?? `What ${asked} sees`;
  Object.assign(part("#showing"), { textContent: words, className: asked ? "chip warn" : "chip" });
}

/** Set a field in every form for ships. @param {string} name @param {string | number} value */
function fill(name, value, forms = "form") {
  for (const field of document.querySelectorAll(`#ship-rulings ${forms} [name=${name}]`)) {
    Object.assign(field, { value });
  }
}

/** @param {string} name @param {number} x @param {number} y The side is the nearest namesake's. */
async function choose(name, x, y) {
  const away = (/** @type {SVGElement} */ { dataset }) =>
    Math.hypot(Number(dataset.x) - x, Number(dataset.y) - y);
  const [unit] = [...frame.querySelectorAll("[data-pick=ship]")]
    .filter((ship) => ship.dataset.name === name).sort((a, b) => away(a) - away(b));
  const { side } = unit.dataset;
  map.select("ship", name);
  fill("side", side);
  fill("ship", name, "form:not([data-new-ship])");
  part("#sheet").innerHTML = await client.post("sheet", { side, ship: name });
}

frame.addEventListener("pick", (/** @type {CustomEvent} */ { detail: { kind, name, x, y } }) => {
  if (audience !== TRUTH) return;
  if (kind === "ship") return void attempt(() => choose(name, x, y));
  fill("x", x.toFixed(1));
  fill("y", y.toFixed(1));
});

controls.addEventListener("click", (/** @type {MouseEvent} */ event) => {
  const choice = event.target;
  if (!(choice instanceof HTMLInputElement) || choice.name !== "audience") return;
  if (isPeeking(choice.value) && !confirm("Look? Every side will be told that you did.")) {
    return event.preventDefault();
  }
  audience = choice.value;
  attempt(() => draw().then(() => map.fit()));
});

sendForms(controls, client, draw);

client.follow(
  async (news) => {
    status = news;
    if (!club) {
      controls.innerHTML = await client.get("console");
      club = clubPanel(part("#club"), client);
    }
    club.show(status);
    part("#title").textContent = `Referee's console: ${status.title}`;
    part("#warning").textContent = isPeeking(TRUTH)
      ? `The host plays ${status.host_plays.join(" and ")}. Any other look is announced to all.`
      : "";
    const force = part("[data-send$=force]").elements;
    force.turn.value = status.turn;
    force.phase.value = status.phase;
    for (const only of controls.querySelectorAll("[data-while-playing]")) only.hidden = status.over;
    part("#replay").hidden = !status.over;
    await draw();
  },
  (state) => part("#connection").textContent = CONNECTION[state],
);
