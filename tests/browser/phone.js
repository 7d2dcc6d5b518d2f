// A touch screen in Chromium, with its own storage and network, that shows the real page.
"use strict";

const assert = require("assert/strict");
const fs = require("fs");
const { until } = require("./until");
const { Wifi } = require("./wifi");

// Few pixels, since WebGL runs without a GPU here.
const UPRIGHT = { width: 390, height: 664, scale: 1 };
const SIDEWAYS = { width: 750, height: 340, scale: 1.5 };

/** Runs in the page. 127.0.0.1 counts as secure, and an address on a home network does not. */
function removeSecureApis() {
  const apis = [
    [window, "caches cookieStore crossOriginIsolated ImageDecoder WebTransport"],
    [Crypto.prototype, "randomUUID subtle"],
    [Navigator.prototype, "clipboard credentials deviceMemory gpu keyboard locks mediaDevices"],
    [Navigator.prototype, "serviceWorker share storage userAgentData virtualKeyboard wakeLock"],
    [PointerEvent.prototype, "getCoalescedEvents"],
  ];
  for (const [owner, names] of apis) {
    names.split(" ").forEach((name) => delete owner[name]);
  }
  Object.defineProperty(window, "isSecureContext", { value: false });
}

class Phone {
  /** `name` is how its nodes' ids begin. */
  constructor(browser, game, name) {
    Object.assign(this, { browser, game, name, requests: [], errors: [], sent: [] });
  }

  /** `prepare` runs in each page before the page's own scripts. */
  async open(address, { screen = UPRIGHT, prepare = () => {} } = {}) {
    this.url = new URL(address);
    this.wifi = await Wifi.open(Number(this.url.port));
    const { browserContextId } = await this.browser.call("Target.createBrowserContext", {
      proxyServer: this.wifi.address,
      proxyBypassList: "<-loopback>",
    });
    this.context = { browserContextId };
    const { targetId } = await this.browser.call("Target.createTarget", {
      url: "about:blank",
      browserContextId,
    });
    const attached = await this.browser.call("Target.attachToTarget", { targetId, flatten: true });
    this.session = attached.sessionId;
    await this.watch();
    await this.call("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 10 });
    await this.resize(screen);
    await this.call("Page.addScriptToEvaluateOnNewDocument", {
      source: `(${removeSecureApis})(); (${prepare})();`,
    });
    await this.load("Page.navigate", { url: address });
  }

  async watch() {
    const on = (event, listener) => this.browser.on(`${this.session} ${event}`, listener);
    on("Network.requestWillBeSent", ({ request }) => this.requests.push(request.url));
    on("Network.webSocketCreated", ({ url }) => this.requests.push(url));
    on("Network.webSocketFrameSent", ({ response }) => {
      if (response.opcode === 1) {
        this.sent.push(JSON.parse(response.payloadData));
      }
    });
    on("Runtime.exceptionThrown", ({ exceptionDetails }) => this.errors.push(exceptionDetails));
    on("Runtime.consoleAPICalled", ({ type, args }) => type === "error" && this.errors.push(args));
    // What the content security policy blocks never becomes a request.
    on("Log.entryAdded", ({ entry }) => entry.source === "security" && this.errors.push(entry));
    for (const domain of ["Log", "Network", "Page", "Runtime"]) {
      await this.call(`${domain}.enable`);
    }
  }

  /** Checks that the page had no errors, and asked nobody but the game for anything. */
  async close() {
    await this.browser.call("Target.disposeBrowserContext", this.context);
    this.wifi.close();
    assert.deepEqual(this.errors, []);
    assert.deepEqual(new Set(this.requests.map((url) => new URL(url).host)),
                     new Set([this.url.host]));
  }

  call(method, params) {
    return this.browser.call(method, params, this.session);
  }

  async load(method, params) {
    let hasLoaded = false;
    this.browser.once(`${this.session} Page.loadEventFired`, () => (hasLoaded = true));
    await this.call(method, params);
    await until(() => hasLoaded, "the page to load");
  }

  reload() {
    return this.load("Page.reload");
  }

  resize({ width, height, scale }) {
    const metrics = { width, height, deviceScaleFactor: scale, mobile: true };
    return this.call("Emulation.setDeviceMetricsOverride", metrics);
  }

  /** Runs a function in the page. */
  async run(action, ...values) {
    const { result, exceptionDetails } = await this.call("Runtime.evaluate", {
      expression: `(${action})(...${JSON.stringify(values)})`,
      awaitPromise: true,
      returnByValue: true,
    });
    assert.equal(exceptionDetails, undefined);
    return result.value;
  }

  /** What is written over the picture, or in its place. */
  words() {
    return this.run(() => document.body.innerText.trim());
  }

  showsGame() {
    return until(async () => (await this.words()) === "", `${this.name} to show the game`);
  }

  /** An element's rectangle. */
  box(selector) {
    return this.run((wanted) => {
      const { x, y, width, height } = document.querySelector(wanted).getBoundingClientRect();
      return { x, y, width, height };
    }, selector);
  }

  async screenshot() {
    return (await this.call("Page.captureScreenshot", { optimizeForSpeed: true })).data;
  }

  async keepScreenshot(name) {
    const folder = process.env.PARLOUR_SCREENSHOTS;
    if (folder) {
      fs.writeFileSync(`${folder}/${name}.png`, await this.screenshot(), "base64");
    }
  }

  /** The red, green and blue that the screen shows at each point. */
  async coloursAt(points) {
    const read = async (png, wanted) => {
      const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const canvas = new OffscreenCanvas(picture.width, picture.height);
      const context = canvas.getContext("2d", { willReadFrequently: true });
      context.drawImage(picture, 0, 0);
      return wanted.map(({ x, y }) => {
        const { data } = context.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1);
        return [...data.slice(0, 3)];
      });
    };
    return this.run(read, await this.screenshot(), points);
  }

  /** `type` is Start, Move, End or Cancel. */
  touch(type, ...touchPoints) {
    return this.call("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  }

  /** Where a node is on the screen, which may have a notch. */
  async spot(id, down) {
    const { x, y } = await this.game.spot(`${this.name}/${id}`, down);
    const canvas = await this.box("canvas");
    return { x: canvas.x + x, y: canvas.y + y };
  }

  tapAt(point) {
    return Promise.all([this.touch("Start", point), this.touch("End")]);
  }

  async tap(id) {
    await this.tapAt(await this.spot(id));
  }

  /** All at once, since a tube that lingers over another pours ball after ball. */
  drag(from, to, ending = "End") {
    return Promise.all([this.touch("Start", from), this.touch("Move", to), this.touch(ending)]);
  }
}

module.exports = { Phone, SIDEWAYS, UPRIGHT };
