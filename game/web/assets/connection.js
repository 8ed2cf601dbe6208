// Evennia's websocket, opened again whenever it drops.
import { ask } from "./server.js";

const LONGEST_WAIT = 15_000;
const CLOSED_ON_PURPOSE = 1000;

export class Connection {
  // The listener has opened(), closed(words) and received(kind, args, kwargs).
  constructor(addressUrl, listener) {
    Object.assign(this, { addressUrl, listener, wait: 500 });
  }

  async open() {
    clearTimeout(this.timer);
    if (this.opening || this.socket?.readyState <= WebSocket.OPEN) return;
    this.opening = true;
    const answer = await ask(this.addressUrl, {});
    this.opening = false;
    if (answer.passing) return this.retry();
    // Logging in changes the page's token.
    if (answer.stale && this.socket) return location.reload();
    if (answer.error) return this.listener.closed(answer.error);
    if (location.protocol === "https:" && answer.url.startsWith("ws:")) {
      return this.listener.closed("This site has TLS and its websocket does not. The owner must set WEBSOCKET_CLIENT_URL.");
    }
    this.socket = new WebSocket(answer.url);
    this.socket.onopen = () => {
      this.wait = 500;
      this.listener.opened();
    };
    this.socket.onmessage = ({ data }) => this.listener.received(...JSON.parse(data));
    this.socket.onclose = ({ code }) => {
      if (code === CLOSED_ON_PURPOSE) this.listener.closed("Disconnected.");
      else this.retry();
    };
  }

  retry() {
    this.listener.closed("The connection dropped. Trying again...");
    this.timer = setTimeout(() => this.open(), this.wait);
    this.wait = Math.min(2 * this.wait, LONGEST_WAIT);
  }

  send(kind, args = [], kwargs = {}) {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.socket.send(JSON.stringify([kind, args, kwargs]));
    return isOpen;
  }
}
