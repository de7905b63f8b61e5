// The Players panel: who is waited for, the clock, chat, and ways to stand aside.

import { element, one } from "../dom.js";
import { attempt, copyField, sendForms } from "../forms.js";
import { clockWords, hostWords, waitingWords } from "./words.js";

/** @typedef {import("./words.js").Status} Status */
/** @typedef {{number: number, author: string, to_all: boolean, text: string}} Line */

/** @param {Line} line */
function lineElement({ author, to_all, text }) {
  if (!author) return element("p", "chat-announcement", text);
  const audience = to_all ? [] : [element("span", "chip info", "side only"), " "];
  return element("p", "", element("b", "", author), " ", ...audience, text);
}

/**
 * Fill `holder` with the panel. It fires `chat:unread` with the count of lines not yet in sight.
 * Returns what shows a status. That rejects if the chat cannot be fetched: pass this on to the
 * stream, which then brings the status again.
 * @param {HTMLElement} holder
 * @param {import("../api.js").Client} client
 */
export function playersPanel(holder, client) {
  const root = element("div", "stack players-panel");
  holder.replaceChildren(root);
  const named = (/** @type {string} */ name) => one(`[data-part=${name}]`, root);
  const readKey = `bogey:read:${client.root}${client.token.slice(0, 6)}`;
  /** @type {Status | undefined} */
  let status;
  let lines = 0;
  let inSight = false;

  /** @param {Status} news */
  async function show(news) {
    status = news;
    if (!root.firstChild) root.innerHTML = await client.get("players");
    showStatus(status);
    if (status.chat > lines) {
      /** @type {Line[]} */
      const fresh = await client.get(`chat?after=${lines}`);
      one(".chat-lines", root).append(...fresh.map(lineElement));
      lines += fresh.length;
      noteReading();
    }
  }

  /** @param {Status} status */
  function showStatus(status) {
    named("waiting").textContent = waitingWords(status);
    named("waiting").className = status.over ? "" : "waiting";
    named("host").textContent = hostWords(status);
    named("away").hidden = status.over;
    named("pause").hidden = !status.clock && !status.paused;
    named("team").hidden = !status.team.length || status.over;
    named("team").replaceChildren(
      ...status.team.map(({ player, ready }) =>
        element("li", ready ? "chip good" : "chip", `${player}: ${ready ? "ready" : "not ready"}`)
      ),
    );
    for (const name of /** @type {const} */ (["autoplay", "bot", "paused"])) {
      const box = root.querySelector(`[data-switch=${name}]`);
      if (box instanceof HTMLInputElement) box.checked = status[name];
    }
    showDeadline();
  }

  function showDeadline() {
    if (!status || !root.firstChild) return;
    const words = clockWords(status);
    named("deadline").hidden = !words;
    one("span", named("deadline")).textContent = words;
  }

  function noteReading() {
    if (inSight && lines) {
      localStorage.setItem(readKey, String(lines));
      const log = one(".chat-lines", root);
      log.scrollTop = log.scrollHeight;
    }
    const detail = Math.max(0, lines - Number(localStorage.getItem(readKey)));
    root.dispatchEvent(new CustomEvent("chat:unread", { bubbles: true, detail }));
  }

  /** @param {string} link */
  function showHandover(link) {
    const { content } = /** @type {HTMLTemplateElement} */ (named("handover"));
    const dialog = /** @type {HTMLDialogElement} */ (one("dialog", content).cloneNode(true));
    const field = /** @type {HTMLInputElement} */ (one("input", dialog));
    field.value = new URL(link, document.baseURI).href;
    one("button", dialog).addEventListener("click", () => copyField(field));
    document.body.append(dialog); // Out of the panel, which goes when its own link ends.
    dialog.showModal();
  }

  sendForms(root, client, (answer, form) => {
    if (form.dataset.part === "say") Object.assign(one("input", form), { value: "" });
    if (form.dataset.part === "substitute") showHandover(answer.link);
  });
  root.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.dataset.switch) return;
    const { checked: on, dataset: { switch: name } } = target;
    attempt(() =>
      name === "paused" ? client.post("pause", { paused: on }) : client.put(name, { on })
    );
  });
  new IntersectionObserver((entries) => {
    inSight = entries[entries.length - 1].isIntersecting;
    noteReading();
  }).observe(root);
  const ticking = setInterval(
    () => root.isConnected ? showDeadline() : clearInterval(ticking),
    1000,
  );

  return show;
}
