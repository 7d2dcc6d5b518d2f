// Keeps a socket to the game open while the page is in view. docs/phones.md has the protocol.

const TICK_MS = 300;
// Ticks are counted, and not time, so that a page that was itself held up keeps its socket.
const MAX_SILENT_TICKS = 5;
// Pings wait behind the first frame, which holds every image.
const MAX_FIRST_FRAME_TICKS = 16;

/**
 * @typedef {{x: number, y: number, width: number, height: number,
 *            text: string, placeholder: string, max: number}} FieldMessage
 * @typedef {{type: "welcome", token: string, reconnecting: string}
 *         | {type: "ping", ping: number}
 *         | {type: "field"} & FieldMessage
 *         | {type: "bye", words: string}} Message
 *
 * @typedef {object} Listener
 * @property {() => object} hello what to say of the screen
 * @property {(reconnecting: string) => void} welcome
 * @property {(frame: Uint8Array) => void} frame
 * @property {(field: FieldMessage) => void} field
 * @property {() => void} lost
 * @property {(words: string) => void} bye
 */

// Storage throws where cookies are blocked. The token then lasts until the page is reloaded.

/** @param {string} code */
function loadToken(code) {
  try {
    return sessionStorage.getItem(code) || "";
  } catch (error) {
    return "";
  }
}

/** @param {string} code @param {string} token */
function saveToken(code, token) {
  try {
    sessionStorage.setItem(code, token);
  } catch (error) {
    console.warn("A reload will lose this seat.", error);
  }
}

/** @param {ArrayBuffer} deflated */
async function inflate(deflated) {
  const stream = /** @type {ReadableStream} */ (new Response(deflated).body);
  const inflated = new Response(stream.pipeThrough(new DecompressionStream("deflate")));
  return new Uint8Array(await inflated.arrayBuffer());
}

export function canInflate() {
  return "DecompressionStream" in window;
}

export class Link {
  /** @param {string} code @param {Listener} listener */
  constructor(code, listener) {
    this.code = code;
    this.listener = listener;
    this.token = loadToken(code);
    /** @type {WebSocket | null} */
    this.socket = null;
    this.silentTicks = 0;
    this.awaitsFirstFrame = false;
    this.frames = Promise.resolve();
    this.isHeld = false;
    this.isOver = false;

    setInterval(() => this.tick(), TICK_MS);
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.drop() : this.revive()
    );
    addEventListener("pagehide", () => this.drop());
    addEventListener("pageshow", () => this.connect());
    addEventListener("online", () => this.revive());
  }

  /**
   * Does nothing while the link is down.
   * @param {object} message
   */
  send(message) {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify(message));
    }
  }

  /** Stays away until `resume`. */
  hold() {
    this.isHeld = true;
    this.drop();
  }

  resume() {
    this.isHeld = false;
    this.connect();
  }

  get needsSocket() {
    return !this.socket && !this.isHeld && !this.isOver && !document.hidden;
  }

  /**
   * Connects if the game answers a plain request. A browser holds back new sockets for seconds once
   * several have failed.
   */
  probe() {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), MAX_SILENT_TICKS * TICK_MS);
    fetch("/page/page.css", { cache: "no-store", signal: stop.signal })
      .then((response) => response.text())
      .then(() => this.connect(), () => {}); // the next tick tries again
  }

  connect() {
    if (!this.needsSocket) {
      return;
    }
    const socket = new WebSocket(`ws://${location.host}/${this.code}/socket`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.silentTicks = 0;
      this.send({ type: "hello", token: this.token, ...this.listener.hello() });
    };
    socket.onmessage = ({ data }) => {
      this.silentTicks = 0;
      if (typeof data === "string") {
        this.takeMessage(JSON.parse(data));
      } else {
        this.awaitsFirstFrame = false;
        this.frames = this.frames.then(() => this.takeFrame(socket, data));
      }
    };
    socket.onclose = () => this.drop();
    this.socket = socket;
    this.awaitsFirstFrame = false;
    this.silentTicks = 0;
  }

  /** A dead socket may never say that it has closed, so nothing waits for that. */
  drop() {
    const { socket } = this;
    if (socket) {
      this.socket = socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      this.listener.lost();
    }
  }

  /** Replaces a socket that has missed a ping, without waiting to be sure that it is dead. */
  revive() {
    if (this.silentTicks > 1) {
      this.drop();
    }
    this.connect();
  }

  tick() {
    if (++this.silentTicks > (this.awaitsFirstFrame ? MAX_FIRST_FRAME_TICKS : MAX_SILENT_TICKS)) {
      this.drop();
    }
    if (this.needsSocket) {
      this.probe();
    }
  }

  /** @param {Message} message */
  takeMessage(message) {
    switch (message.type) {
      case "ping":
        this.send({ type: "pong", ping: message.ping, time: performance.now() });
        break;
      case "welcome":
        this.token = message.token;
        this.awaitsFirstFrame = true;
        saveToken(this.code, message.token);
        this.listener.welcome(message.reconnecting);
        break;
      case "field":
        this.listener.field(message);
        break;
      case "bye":
        this.isOver = true;
        this.drop();
        this.listener.bye(message.words);
        break;
    }
  }

  /** @param {WebSocket} socket @param {ArrayBuffer} deflated */
  async takeFrame(socket, deflated) {
    try {
      const frame = await inflate(deflated);
      if (socket === this.socket) {
        this.listener.frame(frame);
        this.send({ type: "got" });
      }
    } catch (error) {
      // Each frame builds on the last, so only a new socket can mend the picture.
      console.error(error);
      this.drop();
    }
  }
}
