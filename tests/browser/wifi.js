// One phone's network: a SOCKS5 proxy that leads only to the game, and can fall silent.
"use strict";

const { once } = require("events");
const net = require("net");

const NO_PASSWORD = Buffer.from([5, 0]);
const CONNECTED = Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]);

class Wifi {
  static async open(gamePort) {
    const wifi = new Wifi(gamePort);
    await once(wifi.server.listen(0, "127.0.0.1"), "listening");
    return wifi;
  }

  constructor(gamePort) {
    this.gamePort = gamePort;
    this.server = net.createServer({ noDelay: true }, (phone) => this.serve(phone));
    this.sockets = [];
    this.isDown = false;
    this.bytesToPhone = 0;
  }

  get address() {
    return `socks5://127.0.0.1:${this.server.address().port}`;
  }

  keep(socket) {
    this.sockets.push(socket);
    return socket.on("error", () => socket.destroy());
  }

  serve(phone) {
    this.keep(phone).once("data", () => {
      phone.write(NO_PASSWORD);
      phone.once("data", (request) => {
        const host = request.toString("latin1", 5, request.length - 2);
        const port = request.readUInt16BE(request.length - 2);
        if (this.isDown || host !== "127.0.0.1" || port !== this.gamePort) {
          phone.destroy();
          return;
        }
        phone.write(CONNECTED);
        const game = this.keep(net.connect({ host, port, noDelay: true }));
        game.on("data", (bytes) => (this.bytesToPhone += bytes.length));
        phone.pipe(game).pipe(phone);
      });
    });
  }

  /** As when a phone is carried out of range, neither end is told. */
  cut() {
    this.isDown = true;
    this.sockets.forEach((socket) => socket.unpipe());
  }

  mend() {
    this.isDown = false;
  }

  close() {
    this.sockets.forEach((socket) => socket.destroy());
    this.server.close();
  }
}

module.exports = { Wifi };
