// The one real control: a text field over the picture, which brings up the phone's own keyboard.

const MIN_TEXT_SIZE = 16; // or Safari zooms in on the field

export class Field {
  /** @param {HTMLInputElement} input @param {(message: object) => void} send */
  constructor(input, send) {
    this.input = input;
    this.send = send;

    input.addEventListener("input", () => this.report(false));
    input.addEventListener("blur", () => this.report(true));
    input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) {
        this.leave();
      }
    });
  }

  get isTyping() {
    return document.activeElement === this.input;
  }

  /** @param {boolean} done */
  report(done) {
    if (!this.input.hidden) {
      this.send({ type: "text", text: this.input.value, done });
    }
  }

  leave() {
    this.input.blur();
  }

  hide() {
    this.input.hidden = true;
    this.leave();
  }

  /** @param {import("./link.js").FieldMessage} field */
  show({ x, y, width, height, text, placeholder, max }) {
    const { input } = this;
    if (width === 0) {
      this.hide();
      return;
    }
    input.hidden = false;
    input.placeholder = placeholder;
    input.maxLength = max;
    input.setAttribute("aria-label", placeholder);
    input.style.left = `${x}px`;
    input.style.top = `${y}px`;
    input.style.width = `${width}px`;
    input.style.height = `${height}px`;
    input.style.fontSize = `${Math.max(height * 0.4, MIN_TEXT_SIZE)}px`;
    // The game's copy of the text lags behind the keyboard.
    if (!this.isTyping) {
      input.value = text;
    }
  }
}
