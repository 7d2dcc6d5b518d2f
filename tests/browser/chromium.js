// Headless Chromium, which can reach only 127.0.0.1, driven by the DevTools protocol over a pipe.
"use strict";

const { spawn } = require("child_process");
const { EventEmitter, once } = require("events");
const fs = require("fs");

const OPTIONS = [
  "--headless",
  "--remote-debugging-pipe",
  "--no-sandbox", // which root cannot have
  "--no-first-run",
  "--disable-dev-shm-usage",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--no-proxy-server",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-extensions",
  "--disable-sync",
  "--disable-features=MediaRouter,AutofillServerCommunication,OptimizationHints," +
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI", // pages of its own, never shown
];

/** Emits "SESSION METHOD" for each of a page's events. */
class Chromium extends EventEmitter {
  constructor(...options) {
    super();
    const home = fs.mkdtempSync(`${process.env.WORK}/chromium`);
    this.process = spawn("chromium", [...OPTIONS, `--user-data-dir=${home}`, ...options], {
      env: { PATH: process.env.PATH, HOME: home },
      stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    });
    this.calls = new Map();
    this.lastId = 0;
    this.log = "";
    this.ended = once(this.process, "close");
    this.process.stderr.on("data", (text) => (this.log += text));
    this.process.on("close", () => {
      this.calls.forEach((settle) => settle({ error: { message: `it ended:\n${this.log}` } }));
    });

    let unfinished = "";
    this.process.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unfinished + text).split("\0");
      unfinished = messages.pop();
      messages.forEach((message) => this.take(JSON.parse(message)));
    });
  }

  take(message) {
    if (message.id) {
      this.calls.get(message.id)(message);
      this.calls.delete(message.id);
    } else {
      this.emit(`${message.sessionId} ${message.method}`, message.params);
    }
  }

  async call(method, params, sessionId) {
    const id = ++this.lastId;
    this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const { result, error } = await new Promise((settle) => this.calls.set(id, settle));
    if (error) {
      throw new Error(`Chromium's ${method}: ${error.message}`);
    }
    return result;
  }

  async stop() {
    this.process.stdio[3].end();
    await this.ended;
  }
}

module.exports = { Chromium };
