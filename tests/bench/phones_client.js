// A phone that speaks the protocol but draws nothing, behind a link of any quality.
"use strict";

const { EventEmitter } = require("events");
const WebSocket = require("ws");

const SCREEN = { width: 390, height: 664, scale: 3 };

/** One direction of a link. As on TCP, a message that is held up holds up those behind it. */
class Lane {
  /** `delay` gives each message's, in milliseconds. */
  constructor(delay) {
    this.delay = delay;
    this.queue = [];
  }

  carry(deliver) {
    if (this.queue.push({ deliver, due: performance.now() + this.delay() }) === 1) {
      this.flush();
    }
  }

  flush() {
    while (this.queue.length > 0 && this.queue[0].due <= performance.now()) {
      this.queue.shift().deliver();
    }
    if (this.queue.length > 0) {
      setTimeout(() => this.flush(), this.queue[0].due - performance.now());
    }
  }
}

/** Emits "frame" for each that arrives. */
class Client extends EventEmitter {
  constructor(address, delay = () => 0) {
    super();
    const { host, origin, pathname } = new URL(address);
    this.socket = new WebSocket(`ws://${host}${pathname}/socket`, { origin });
    this.outward = new Lane(delay);
    this.clockOffset = Math.random() * 1e6;
    this.bytes = 0;
    this.frames = 0;
    this.lastFrameAt = 0;

    const inward = new Lane(delay);
    this.socket.on("open", () => this.send({ type: "hello", token: "", ...SCREEN, webgl: true }));
    this.socket.on("message", (data, isFrame) => inward.carry(() => this.take(data, isFrame)));
    this.socket.on("close", () => {
      throw new Error("the game closed a phone's socket");
    });
  }

  now() {
    return performance.now() + this.clockOffset;
  }

  send(message) {
    this.outward.carry(() => this.socket.send(JSON.stringify(message), () => {}));
  }

  take(data, isFrame) {
    this.bytes += data.length;
    if (isFrame) {
      this.frames++;
      this.lastFrameAt = performance.now();
      this.send({ type: "got" });
      this.emit("frame");
      return;
    }
    const { type, ping } = JSON.parse(data);
    if (type === "ping") {
      this.send({ type: "pong", ping, time: this.now() });
    }
  }

  /** At a point in CSS pixels. */
  finger(phase, { x, y }) {
    const place = { x: x / SCREEN.width, y: y / SCREEN.height };
    this.send({ type: "pointer", phase, id: 0, ...place, time: this.now() });
  }

  tap(point) {
    this.finger("down", point);
    this.finger("up", point);
  }

  close() {
    this.socket.removeAllListeners().terminate();
  }
}

module.exports = { Client, SCREEN };
