// The notebook's door: the kernel holds the state, and its replies arrive in the trait `reply`.

const KERNEL_MS = 60_000;

class WidgetActivity extends Activity {
  constructor(root, model) {
    super(root);
    this.model = model;
    this.receive({ ...model.get("reply"), download: null });
    for (const type of ["click", "input"]) {
      // The stock buttons around the board need to know what has been tapped.
      root.addEventListener(type, () => model.send({ inputs: inputsOf(this.screen) }));
    }
  }

  receive(reply) {
    this.root.dataset.pack = reply.pack;
    this.number = reply.number;
    if (reply.ticket && reply.ticket === this.asked?.ticket) return this.asked.resolve(reply);
    const stockButton = document.createElement("button");
    const own = { ...reply, download: reply.ticket ? null : reply.download };
    this.show(own, stockButton, this.shown ? { inputs: inputsOf(this.screen) } : null);
    if (this.following && !this.busy) this.drain();
  }

  ask(action, job) {
    const ticket = `${job.control ? "" : this.number}:${chance(2 ** 32)}`;
    this.model.send({ action, ticket });
    return new Promise((resolve, reject) => {
      this.asked = { ticket, resolve };
      setTimeout(reject, KERNEL_MS, new Error("The kernel does not answer. Run this cell again."));
    });
  }

  show(...args) {
    super.show(...args);
    keepKeys(document.activeElement);
  }
}

/** Without this, Jupyter takes the arrow keys to move between cells. */
function keepKeys(control) {
  if (control?.closest(".ct-widget")) control.dataset.lmSuppressShortcuts = "true";
}

function render({ model, el }) {
  el.innerHTML = `${SPRITE}<div class="ct ct-activity"><div class="ct-screen"></div>
    <div class="ct-status" role="status"></div><div class="ct-live" aria-live="polite"></div></div>`;
  const activity = new WidgetActivity(el.querySelector(".ct-activity"), model);
  const changed = () => activity.receive(model.get("reply"));
  const listening = new AbortController();
  const listen = (type, listener) => document.addEventListener(type, listener, listening);
  model.on("change:reply", changed);
  listen("focusin", ({ target }) => keepKeys(target));
  listen("keydown", (event) => {
    const box = event.target.matches(".jupyter-button") && event.target.closest(".ct-widget");
    if (box && box.contains(el)) activity.keydown(event);
  });
  el.addEventListener("click", ({ target }) => {
    // A link opens beside the notebook, not in its place.
    target.closest("a")?.setAttribute("target", "_blank");
  });
  return () => {
    model.off("change:reply", changed);
    listening.abort();
  };
}

export default { render };
