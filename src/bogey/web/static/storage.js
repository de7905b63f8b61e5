// What this browser keeps between visits. All of its tabs share it.

/** Two servers may share an origin, under different prefixes. @param {unknown[]} parts */
export function storageKey(...parts) {
  return ["bogey", new URL(document.baseURI).pathname, ...parts].join(":");
}

/**
 * One value in `localStorage`. It is read afresh each time, since another tab may have changed it.
 * @template T
 */
export class Stored {
  /** @param {unknown[]} name @param {T} initial Its value until it is first set. */
  constructor(name, initial) {
    this.key = storageKey(...name);
    this.initial = JSON.stringify(initial);
  }

  /** @returns {T} */
  get() {
    return JSON.parse(localStorage.getItem(this.key) ?? this.initial);
  }

  /** @param {T} value */
  set(value) {
    const text = JSON.stringify(value);
    if (text === this.initial) localStorage.removeItem(this.key);
    else localStorage.setItem(this.key, text);
  }

  /**
   * Call `check` whenever another tab may have changed it. A phone tells a sleeping tab nothing.
   * @param {() => unknown} check
   */
  watch(check) {
    addEventListener("storage", ({ key }) => key === this.key && check());
    document.addEventListener("visibilitychange", () => document.hidden || check());
  }
}

/**
 * Keep a message that is being written, so that a reload does not lose it. Its words and whom they
 * are for are kept as one, and every tab shows the same, so neither is ever paired with another's.
 * @param {HTMLElement} form It has a field named `text`, and perhaps a menu of audiences.
 * @param {unknown[]} name It must say whose words these are.
 * @returns {(sent: string) => void} Clears the words, unless more has been typed since they went.
 */
export function keepMessage(form, name) {
  const field = /** @type {HTMLInputElement} */ (form.querySelector("[name=text]"));
  const menu = form.querySelector("select");
  const written = () => ({ text: field.value, to: menu?.value ?? "" });
  const message = new Stored(name, written());
  const save = () => message.set(written());
  function show() {
    const { text, to } = message.get();
    if (field.value !== text) field.value = text;
    if (menu) menu.value = to;
  }
  show();
  message.watch(show);
  form.addEventListener("input", save);
  return (sent) => {
    if (field.value === sent) field.value = "";
    save();
  };
}
