// The Players panel: who is waited for, the clock, chat, and ways to stand aside.

import { element, one } from "../dom.js";
import { sendForms } from "../forms.js";
import { once, onPress } from "../once.js";
import { keepMessage } from "../storage.js";
import { handSeatOver } from "./handover.js";
import { clockWords, concededWords, hostWords, waitingWords } from "./words.js";

/** @typedef {import("./words.js").Status} Status */
/** @typedef {{number: number, author: string, to_all: boolean, text: string}} Line */

/** @param {Line} line */
function lineElement({ author, to_all, text }) {
  const audience = to_all ? [] : [element("span", "chip info", "side only"), " "];
  if (!author) return element("p", "chat-announcement muted", ...audience, text);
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
  const root = element("div", "stack");
  holder.replaceChildren(root);
  const named = (/** @type {string} */ name) => one(`[data-part=${name}]`, root);
  const readKey = `bogey:read:${client.root}${client.token.slice(0, 6)}`;
  /** @type {Status | undefined} */
  let status;
  let lines = 0;
  let inSight = false;
  /** @type {ReturnType<typeof keepMessage>} */
  let clearMessage;

  /** @param {Status} news */
  async function show(news) {
    status = news;
    if (!root.firstChild) {
      root.innerHTML = await client.get("players");
      clearMessage = keepMessage(named("say"), ["message", client.root, status.seat ?? "referee"]);
    }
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
    named("waiting").classList.toggle("waiting", !status.over);
    named("host").textContent = hostWords(status);
    named("conceded").textContent = concededWords(status);
    named("away").hidden = status.over || status.conceded.includes(status.side);
    named("pause").hidden = !status.clock && !status.paused;
    named("team").hidden = !status.team.length || status.over;
    named("team").replaceChildren(
      ...status.team.map(({ player, ready, autoplay }) => {
        const state = ready ? "ready" : autoplay ? "on standing orders" : "not ready";
        return element("li", ready || autoplay ? "chip good" : "chip", `${player}: ${state}`);
      }),
    );
    showSwitches(status);
    showDeadline();
  }

  /** One that is being changed is left until its answer comes. @param {Status} status */
  function showSwitches(status) {
    for (const name of /** @type {const} */ (["autoplay", "bot", "paused"])) {
      const box = root.querySelector(`[data-switch=${name}]:not([aria-busy])`);
      if (box instanceof HTMLInputElement) box.checked = status[name];
    }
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

  sendForms(root, client, (_, form, sent) => {
    if (form.dataset.part === "say") clearMessage(sent.text);
  });
  onPress("#substitute", () => handSeatOver(client));
  root.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.dataset.switch) return;
    const { checked: on, dataset: { switch: name, asks } } = target;
    const before = status;
    const taken = await once(
      target,
      () => name === "paused" ? client.post("pause", { paused: on }) : client.put(name, { on }),
      { question: on ? asks : "" },
    );
    // If no status has come since a change was made, one is on its way.
    if (status && (!taken || status !== before)) showSwitches(status);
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
