// An activity's screen: it turns taps into actions, one at a time, and shows the replies.

const PAUSE_MS = 650;
const PATIENCE_MS = 700;

/** A door extends this with `ask(action)`, which gives a reply, or null to show nothing new. */
class Activity {
  queue = [];
  busy = false;
  touched = false;
  shown = 0;

  constructor(root) {
    this.root = root;
    this.screen = root.querySelector(".ct-screen");
    this.status = root.querySelector(".ct-status");
    this.live = root.querySelector(".ct-live");
    for (const type of ["click", "change", "input", "keydown"]) {
      this.screen.addEventListener(type, (event) => this[type](event));
    }
  }

  click({ target }) {
    const drawn = target.closest(".ct-board .ct-card");
    const button = drawn ? pickerCardFor(drawn, this.screen) : target.closest("button");
    if (!button) return;
    this.touched = true;
    if ("card" in button.dataset) {
      button.closest("details")?.setAttribute("open", "");
      this.send(toggleCard(button));
      liftChosen(this.screen);
    } else if ("copy" in button.dataset) {
      copyLink(button).then((done) => {
        this.say(done ? "Copied." : "Select the link and copy it.");
        if (done) button.textContent = "Copied";
      });
    } else if (button.ariaDisabled !== "true") this.send(button);
  }

  input({ target }) {
    this.touched = true;
    if (target.type === "range") this.send(target);
  }

  async change({ target }) {
    if (target.type === "range") return;
    if (target.type === "file" && target.files.length) {
      try {
        target.held = await readFile(target.files[0]);
      } catch (error) {
        target.value = "";
        return this.tellForNow(error.message);
      }
    }
    const ticks = target.closest(".ct-ticks");
    this.send(ticks ? gatherTicks(ticks) : target);
  }

  keydown(event) {
    const { target, key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    const enter = key === "Enter" && target.matches("[type=text][name]:not([data-action])");
    const control = enter ? primaryFor(target, this.screen) : arrowTarget(event, this.screen);
    if (!control) return;
    event.preventDefault();
    event.stopPropagation();
    if ("card" in control.dataset) control.focus();
    else control.click();
  }

  /** Queue a control's action. Only on a keypad or a replay does a second tap count again. */
  send(control) {
    if (!control.dataset.action) return;
    const button = control.matches("button");
    const label = control.textContent;
    const read = () => ({
      name: control.dataset.action,
      value: button ? control.value : textOf(control),
      inputs: inputsOf(this.screen),
    });
    const [tapped, shown] = [read(), this.shown];
    const stands = () =>
      control.isConnected && !control.matches(":disabled") && control.textContent === label;
    if (this.instant(tapped, control)) return;
    const repeats = button && (tapped.name === "step" || control.closest(".ct-keys"));
    if (!repeats) {
      if (button && this.running?.control === control) return;
      this.queue = this.queue.filter((job) => job.control !== control);
    }
    this.enqueue({
      control,
      action: () => {
        if (shown === this.shown) return tapped;
        if (!button) return { ...read(), value: tapped.value };
        return stands() ? read() : undefined;
      },
    });
  }

  /** Whether an action was dealt with at once, without the engine. */
  instant() {
    return false;
  }

  /** Show the state again, or start if there is none. */
  refresh(job = {}) {
    this.enqueue({ ...job, action: () => null });
  }

  enqueue(job) {
    this.queue.push(job);
    const waits = () => this.running === job || this.queue.includes(job);
    setTimeout(() => waits() && this.waiting(job), PATIENCE_MS);
    if (!this.busy) this.drain();
  }

  async drain() {
    this.busy = true;
    this.root.setAttribute("aria-busy", "true");
    while ((this.running = this.queue.shift() ?? this.following)) {
      const job = this.running;
      if (job === this.following) {
        this.following = null;
        if (job.pause) await new Promise((done) => setTimeout(done, PAUSE_MS));
        if (this.queue.length) {
          this.following = { ...job, pause: false };
          continue;
        }
      }
      await this.run(job);
    }
    this.busy = false;
    this.root.removeAttribute("aria-busy");
    for (const control of this.screen.querySelectorAll("[data-waiting]")) {
      delete control.dataset.waiting;
    }
  }

  async run(job) {
    const action = job.action();
    if (action === undefined) return;
    const heading = this.heading;
    try {
      const reply = await this.ask(action, job);
      this.status.querySelector("[data-passing]")?.remove();
      if (reply?.error) this.refused(reply, action);
      else if (reply) this.show(reply, job.control, action);
      if (!action && this.heading !== heading) this.dropTaps();
    } catch (error) {
      this.following = null;
      this.unreachable(error, job);
    }
  }

  get heading() {
    return this.screen.querySelector(".ct-heading")?.textContent;
  }

  /** An answer to one question must never be sent to another. */
  dropTaps() {
    if (!this.queue.some((job) => job.control)) return;
    this.queue = this.queue.filter((job) => !job.control);
    this.tellForNow("This has changed to follow your link or your rules. Please choose again.");
  }

  /** A button's reply resets the inputs; after any other, what the reader has entered stays. */
  show(reply, control, action) {
    const overrules = (field) =>
      !reply.failed &&
      (control?.matches("button") || control === field) &&
      (!field.name || action.inputs[field.name] === textOf(field));
    const change = () => patch(this.screen, parse(reply.html), overrules);
    const before = landmarks(this.screen);
    let moved = false;
    keepingFocus(this.screen, () => (moved = gliding(this.screen, change)));
    restorePickers(this.screen);
    liftChosen(this.screen);
    followLists(this.screen);
    this.shown++;
    if (control && action && action.name !== "step") bringIntoView(this.screen, before);
    if (action && reply.announce) this.say(reply.announce);
    if (reply.download) download(reply.download);
    this.following = reply.then && { action: () => reply.then, pause: moved };
  }

  waiting(job) {
    job.control?.setAttribute("data-waiting", "");
  }

  refused(reply) {
    this.tellForNow(reply.error);
  }

  unreachable(error, job) {
    this.tellForNow(error.message, { "Try again": () => this.enqueue(job) });
  }

  /** A message under the screen, with buttons by their labels. */
  tell(text, buttons = {}, tone = "warn") {
    const note = Object.assign(document.createElement("div"), { className: `ct-note ct-${tone}` });
    const row = Object.assign(document.createElement("div"), { className: "ct-row" });
    if (tone === "warn") buttons = { ...buttons, Close: null };
    for (const [label, act] of Object.entries(buttons)) {
      const button = Object.assign(document.createElement("button"), { className: "ct-button" });
      button.append(label);
      button.onclick = () => {
        note.remove();
        this.screen.querySelector("button:enabled")?.focus({ preventScroll: true });
        act?.();
      };
      row.append(button);
    }
    note.append(text, row);
    this.status.replaceChildren(note);
    return note;
  }

  /** A message that the next reply takes away. */
  tellForNow(...message) {
    this.tell(...message).dataset.passing = "";
  }

  /** Speak to a screen reader. A new node is announced even when its words are the same. */
  say(text) {
    this.live.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  }
}
