// Evennia's websocket, opened again whenever it drops or falls silent. The Portal keeps our place by this tab's token.
import { belongTo, recall, remember, TAB } from "./kept.js";
import { ask, newToken } from "./server.js";

const LONGEST_WAIT = 5000;
const PING = 15_000;
const PATIENCE = 6000;
const [CLOSED_ON_PURPOSE, TAKEN_OVER] = [1000, 4001];

export class Connection {
  // The listener has opened(heard), closed(words), received(kind, args, kwargs, number), seen() and width().
  constructor(addressUrl, listener) {
    Object.assign(this, { addressUrl, listener, wait: 500, isUp: false, isOver: false });
    setInterval(() => this.ping(), PING);
    window.addEventListener("online", () => this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
  }

  wake() {
    if (this.isUp) this.ping();
    else if (!this.isOver) this.open();
  }

  async open() {
    clearTimeout(this.timer);
    if (this.opening || this.socket) return;
    Object.assign(this, { opening: true, isOver: false });
    const answer = await ask(this.addressUrl, {});
    this.opening = false;
    if (answer.passing) return this.retry();
    // Logging in changes the page's token.
    if (answer.stale && this.wasUp) return location.reload();
    if (answer.error) return this.end(answer.error);
    if (location.protocol === "https:" && answer.url.startsWith("ws:")) {
      return this.end("This site has TLS and its websocket does not. The owner must set WEBSOCKET_CLIENT_URL.");
    }
    this.token = recall("play/token", TAB) ?? this.token ?? newToken();
    remember("play/token", this.token, TAB);
    const tab = [this.token, this.listener.seen(), Math.min(999, Math.max(0, this.listener.width()))].join("-");
    this.socket = new WebSocket(answer.url.replace(/&changeling$/, `&${tab}&changeling`));
    this.socket.onmessage = ({ data }) => this.hear(...JSON.parse(data));
    this.socket.onclose = ({ code }) => this.lose(code);
    this.expectAnswer();
  }

  hear(kind, args, kwargs, number) {
    this.silence = clearTimeout(this.silence);
    if (kind !== "changeling_hello") return this.listener.received(kind, args, kwargs, number);
    Object.assign(this, { wait: 500, isUp: true, wasUp: true });
    this.listener.opened(kwargs.heard);
  }

  expectAnswer() {
    this.silence ??= setTimeout(() => this.lose(), PATIENCE);
  }

  async lose(code) {
    Object.assign(this.socket, { onmessage: null, onclose: null }).close();
    Object.assign(this, { socket: null, isUp: false, silence: clearTimeout(this.silence) });
    if (code === TAKEN_OVER) {
      // A copy of this tab has the session, and with it any lines that were waiting.
      remember("play/token", (this.token = newToken()), TAB);
      this.listener.copied();
    }
    if (code !== CLOSED_ON_PURPOSE) return this.retry();
    this.end("Disconnected.");
    const { account, stale } = await ask(this.addressUrl, {});
    if (account === null || stale) belongTo(null);
  }

  end(words) {
    this.isOver = true;
    this.listener.closed(words);
  }

  retry() {
    this.listener.closed("The connection dropped. Trying again...");
    this.timer = setTimeout(() => this.open(), this.wait);
    this.wait = Math.min(2 * this.wait, LONGEST_WAIT);
  }

  ping() {
    if (this.send("changeling_ping", [this.listener.seen()])) this.expectAnswer();
  }

  send(kind, args = [], kwargs = {}) {
    if (this.isUp) this.socket.send(JSON.stringify([kind, args, kwargs]));
    return this.isUp;
  }
}
