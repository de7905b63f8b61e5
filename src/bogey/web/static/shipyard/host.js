// What the shipyard's pages share: the host's requests, opening a page and saving TOML.

import { hostKey, Refused, request } from "../api.js";
import { on, one } from "../dom.js";
import { saveFile } from "../saving.js";
import { reason } from "../toast.js";

export const asked = new URLSearchParams(location.search);

on("click", "#print", () => print());

/** @param {string} path @param {Record<string, string>} query */
export const address = (path, query) => `${path}?${new URLSearchParams(query)}`;

/** @param {string} path Under `api/shipyard/`. @param {unknown} [body] @param {string} [method] */
export function call(path, body, method) {
  return request(`api/shipyard/${path}`, { token: hostKey(), body, method });
}

/** Fill the page and show it, or say why it cannot be shown. @param {() => Promise<unknown>} fill */
export async function openPage(fill) {
  const notHost = "Only this server's host can use this page. If that is you, open the link " +
    "that “bogey serve” printed: it carries your key.";
  try {
    if (!hostKey()) throw new Refused(401, notHost);
    await fill();
    one("#work").hidden = false;
  } catch (error) {
    const refused = error instanceof Refused && error.status === 401;
    one("#trouble").textContent = refused ? notHost : reason(error);
  }
}

/**
 * Bring a list up to date when the host comes back to it, by Back or from another tab.
 * @param {() => Promise<unknown>} refill
 */
export function onReturn(refill) {
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden || !hostKey()) return;
    const error = await refill().then(() => null, (error) => error);
    one("#trouble").textContent = error ? reason(error) : "";
    one("#work").hidden = Boolean(error?.status); // What it showed may have been deleted.
  });
}

/** Fill a list's panel from the route of the same name. @param {"fleets" | "scenarios"} name */
export async function showList(name) {
  one(`#${name}`).innerHTML = await call(name);
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  saveFile(new Blob([text], { type: "application/toml" }), `${name}.toml`);
}
