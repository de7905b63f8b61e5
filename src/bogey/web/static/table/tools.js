// The game master's odds and ends: other pages, links, files and a practice roll.

import { gameId, gamePage, requestFile } from "../api.js";
import { all, ask, on, one } from "../dom.js";
import { bodyOf } from "../forms.js";
import { once, onPress } from "../once.js";
import { saveFile } from "../saving.js";
import { keepMessage } from "../storage.js";
import { complain } from "../toast.js";
import { table } from "./steps.js";

/** The one of the server's addresses that was chosen for the codes. */
let address = "";

/** @param {boolean} renew */
async function listLinks(renew) {
  const body = { renew, address, root: document.baseURI };
  one("#link-list").innerHTML = await table.post("links", body);
}

/** A player must be shown the screen to scan a code, so no secret shares this dialog. */
async function showLinks() {
  await listLinks(false);
  await ask("#links");
  one("#link-list").replaceChildren();
}

/** @param {DOMStringMap} data */
async function download({ save = "", as }) {
  saveFile(await requestFile(table.root + save, table.token), `${gameId}-${as}`);
}

/** @param {string} what */
async function practise(what) {
  const { lines } = await table.post("practice", { what });
  one("#practice").textContent = lines.join(" ");
}

onPress("[data-links]", showLinks);
onPress("[data-close-muster]", () => table.post("muster"));
onPress("[data-renew]", () => listLinks(true));
onPress("[data-save]", ({ dataset }) => download(dataset));
on("click", "[data-practice]", ({ dataset }) => practise(dataset.practice).catch(complain));
on("change", "#address", (menu) => {
  address = menu.value;
  once(menu, () => listLinks(false));
});
const ruling = /** @type {HTMLFormElement} */ (one("#tools form"));
const clearRuling = keepMessage(ruling, ["table ruling", gameId]);
ruling.addEventListener("reset", () => clearRuling(bodyOf(ruling).text));
for (const link of all("a[data-page]")) {
  link.setAttribute("href", gamePage(`${link.dataset.page}?as=referee`));
}
