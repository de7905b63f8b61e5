// Each panel of the calculator asks the server again whenever an input changes.

import { request } from "../api.js";
import { one } from "../dom.js";

for (const form of document.forms) if (form.matches(".calculator")) follow(form);

/** @param {HTMLFormElement} form */
function follow(form) {
  const answer = one(".answer", form);
  let latest = 0;

  async function refresh() {
    const asked = ++latest;
    const wrong = form.querySelector("input:invalid");
    if (wrong instanceof HTMLInputElement) {
      answer.textContent = `${wrong.labels?.[0].textContent?.trim()}: ${wrong.validationMessage}`;
      return;
    }
    const query = new URLSearchParams([...new FormData(form)].map(([k, v]) => [k, String(v)]));
    try {
      const html = await request(`${form.getAttribute("action")}?${query}`);
      if (asked === latest) answer.innerHTML = html;
    } catch (refusal) {
      if (asked === latest) answer.textContent = /** @type {Error} */ (refusal).message;
    }
  }

  form.addEventListener("input", refresh);
  form.addEventListener("submit", (event) => event.preventDefault());
  // Going back to the page restores what was typed, and the answers must follow.
  addEventListener("pageshow", () => {
    const inputs = [...form.querySelectorAll("input")];
    const typed = (/** @type {HTMLInputElement} */ input) =>
      input.value !== input.defaultValue || input.checked;
    if (inputs.some(typed) || form.querySelector("select")?.selectedIndex) refresh();
  });
}
