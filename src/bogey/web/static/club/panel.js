// The club panel: who is waited for, the clock, chat, and ways to stand aside.

import { attempt, copyField, part, sendForms } from "../forms.js";
import { CONNECTION, deadlineWords, hostWords, waitingWords } from "./words.js";

/** @typedef {import("./words.js").Status} Status */
/** @typedef {{number: number, author: string, to_all: boolean, text: string}} Line */

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @param {Line} line */
function lineElement({ author, to_all, text }) {
  if (!author) return element("p", "club-announcement", text);
  const audience = to_all ? [] : [element("span", "chip info", "side only"), " "];
  return element("p", "", element("b", "", author), " ", ...audience, text);
}

/**
 * Fill `holder` with the panel. It fires `club:unread` with the count of lines not yet in sight.
 * @param {HTMLElement} holder
 * @param {import("../api.js").Client} client
 */
export function clubPanel(holder, client) {
  // A root of its own: a shared device makes a new panel for each player, and nothing may linger.
  const root = element("div", "stack club");
  holder.replaceChildren(root);
  const named = (/** @type {string} */ name) => part(`[data-part=${name}]`, root);
  const readKey = `bogey:read:${client.root}${client.token.slice(0, 6)}`;
  /** @type {Status | undefined} */
  let status;
  /** @type {import("../stream.js").Connection} */
  let state = "live";
  let lines = 0;
  let inSight = false;
  let updating = Promise.resolve();

  async function update() {
    if (!status) return;
    if (!root.firstChild) root.innerHTML = await client.get("club");
    showStanding(status);
    if (status.chat > lines) {
      /** @type {Line[]} */
      const fresh = await client.get(`chat?after=${lines}`);
      part(".club-lines", root).append(...fresh.map(lineElement));
      lines += fresh.length;
      noteReading();
    }
  }

  /** @param {Status} status */
  function showStanding(status) {
    showConnection();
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

  function showConnection() {
    if (root.firstChild) named("connection").textContent = CONNECTION[state];
  }

  function showDeadline() {
    if (!status || !root.firstChild) return;
    const words = status.paused ? "Paused." : status.deadline && deadlineWords(status.deadline);
    named("deadline").hidden = !words;
    named("deadline").lastChild.textContent = words;
  }

  function noteReading() {
    if (inSight && lines) {
      localStorage.setItem(readKey, String(lines));
      const log = part(".club-lines", root);
      log.scrollTop = log.scrollHeight;
    }
    const detail = Math.max(0, lines - Number(localStorage.getItem(readKey)));
    root.dispatchEvent(new CustomEvent("club:unread", { bubbles: true, detail }));
  }

  /** @param {string} link */
  function showHandover(link) {
    const dialog = named("handover").content.firstElementChild.cloneNode(true);
    const field = part("input", dialog);
    field.value = new URL(link, document.baseURI).href;
    part("button", dialog).addEventListener("click", () => copyField(field));
    document.body.append(dialog); // Out of the panel, which goes when its own link ends.
    dialog.showModal();
  }

  sendForms(root, client, (answer, form) => {
    if (form.dataset.part === "say") part("input", form).value = "";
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

  return {
    /** @param {Status} news */
    show(news) {
      status = news;
      // If this fails the connection is down, and `connection` tries again once it is back.
      return updating = updating.then(update).catch(() => {});
    },
    /** @param {import("../stream.js").Connection} news */
    connection(news) {
      state = news;
      showConnection();
      if (news === "live") updating = updating.then(update).catch(() => {});
    },
  };
}
