// Server-sent events, read with `fetch` because `EventSource` cannot send a token.

/** @typedef {"live" | "lost" | "refused"} Connection */

/** The server pings every 15 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 40_000;
const REFUSALS = [401, 403, 404];
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/**
 * Call `onStatus` with the present status and with each later one. The stream closes while the tab
 * is hidden, comes back by itself, and then brings whatever was missed. If `onStatus` rejects, the
 * status is brought again. It ends for good when the token is refused, there or here.
 * A browser allows six connections to a server, so a page calls this once.
 * @param {string} path
 * @param {string} token
 * @param {(status: any) => unknown} onStatus
 * @param {(state: Connection) => void} onConnection
 */
export function follow(path, token, onStatus, onConnection) {
  const following = new AbortController();
  let connection = new AbortController();
  let lastId = "";
  let retryMs = FIRST_RETRY_MS;
  /** @type {Promise<unknown>} */
  let inHand = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function close() {
    clearTimeout(timer);
    connection.abort();
  }

  /** @param {number} ms */
  function reopenIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(open, ms);
  }

  async function open() {
    close();
    if (document.hidden) return;
    const { signal } = connection = new AbortController();
    const headers = { Authorization: `Bearer ${token}`, "Last-Event-ID": lastId };
    reopenIn(SILENCE_MS);
    try {
      const response = await fetch(path, { headers, signal });
      if (REFUSALS.includes(response.status)) throw response;
      if (response.ok && response.body) {
        onConnection("live");
        await read(response.body, signal);
      }
    } catch (/** @type {any} */ error) {
      // Whatever else broke the stream, the cure is to open it again.
      if (REFUSALS.includes(error?.status)) {
        close();
        following.abort();
        return onConnection("refused");
      }
    }
    if (signal.aborted) return;
    onConnection("lost");
    reopenIn(retryMs);
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  }

  /** @param {ReadableStream<Uint8Array<ArrayBuffer>>} body @param {AbortSignal} signal */
  async function read(body, signal) {
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    while (true) {
      const { value } = await reader.read();
      if (value === undefined || signal.aborted) return;
      reopenIn(SILENCE_MS);
      const events = (unread + value).split("\n\n");
      unread = events.pop() ?? "";
      // Each status is whole, so of several that arrive together only the last matters.
      const [, id, data] = events.map((event) => event.match(/^id: (.*)\ndata: (.*)$/s))
        .findLast(Boolean) ?? [];
      if (!data) continue;
      // One that came by an earlier connection may still be in hand, and must not finish last.
      const handled = inHand.then(() => onStatus(JSON.parse(data)));
      // A failed request has a status. Anything else is a bug, and must not pass for a lost line.
      inHand = handled.catch((error) => error?.status === undefined && console.error(error));
      await handled;
      lastId = id;
      retryMs = FIRST_RETRY_MS;
    }
  }

  document.addEventListener("visibilitychange", open, { signal: following.signal });
  addEventListener("online", open, { signal: following.signal });
  addEventListener("offline", open, { signal: following.signal });
  open();
}
