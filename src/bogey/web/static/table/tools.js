// The game master's odds and ends: other pages, links, files and a practice roll.

import { gameId, request, send } from "../api.js";
import { all, ask, on, one } from "../dom.js";
import { once } from "../once.js";
import { saveFile } from "../saving.js";
import { complain } from "../toast.js";
import { root } from "./shared.js";
import { token } from "./steps.js";

/** The one of the server's addresses that was chosen for the codes. */
let address = "";

/** @param {boolean} renew */
async function listLinks(renew) {
  const body = { renew, address, root: document.baseURI };
  one("#link-list").innerHTML = await request(root + "links", { token, body });
}

/** A player must be shown the screen to scan a code, so no secret shares this dialog. */
async function showLinks() {
  await listLinks(false);
  await ask("#links");
  one("#link-list").replaceChildren();
}

/** @param {DOMStringMap} data */
async function download({ save = "", as }) {
  saveFile(await (await send(root + save, { token })).blob(), `${gameId}-${as}`);
}

/** @param {string} what */
async function practise(what) {
  const { lines } = await request(root + "practice", { token, body: { what } });
  one("#practice").textContent = lines.join(" ");
}

on("click", "[data-links]", (button) => once(button, showLinks));
on("click", "[data-renew]", (button) => once(button, () => listLinks(true)));
on("click", "[data-save]", (button) => once(button, () => download(button.dataset)));
on("click", "[data-practice]", ({ dataset }) => practise(dataset.practice).catch(complain));
on("change", "#address", (menu) => {
  address = menu.value;
  once(menu, () => listLinks(false));
});
for (const link of all("a[data-page]")) {
  link.setAttribute("href", `games/${encodeURIComponent(gameId)}/${link.dataset.page}?as=referee`);
}
