/** A stepper whose every step and view was drawn beforehand. Only a try needs the engine. */
class Stepper extends BookActivity {
  open() {
    this.opened = true;
    this.settingsChanged();
    const nearing = new IntersectionObserver(
      (seen) => {
        if (!seen.some((one) => one.isIntersecting)) return;
        nearing.disconnect();
        if (!this.touched) this.stretch();
      },
      { rootMargin: "100%" },
    );
    nearing.observe(this.root);
  }

  /** Run through a few steps unseen, so that the table has its full height from the start. */
  stretch() {
    const last = this.setup.frames[""].length - 1;
    const steps = [1, 2, 3, 5, last >> 1, last].filter((step) => step <= last);
    for (const step of [...new Set(steps), 0]) this.show(this.frame("", step));
    for (const glide of this.root.getAnimations({ subtree: true })) glide.cancel();
  }

  frame(view, step) {
    const { frames, lines } = this.setup;
    const runs = frames[view][step];
    const [announce, ...html] = runs.flatMap((first, at) =>
      at % 2 ? [] : lines.slice(first, first + runs[at + 1]),
    );
    return { html: html.join("\n"), announce };
  }

  /** The reader's rules make no difference to an example. */
  settings() {
    return {};
  }

  settingsChanged() {
    const { game, rules, differ } = this.setup.uses;
    const yours = store.settings()[`rules.${game}`] || rules;
    const words = (text) => text.split(/[\s,]+/).sort().join();
    this.root.querySelector(".ct-differs").textContent = words(yours) === words(rules) ? "" : differ;
  }

  instant(action, control) {
    const { name, value, inputs } = action;
    if (name !== "step" && name !== "view") return false;
    this.queue = [];
    this.show(this.frame(inputs.view, name === "step" ? value : inputs.step), control, action);
    return true;
  }

  async ask(action, job) {
    const shown = this.shown;
    const reply = await super.ask(action, job);
    return shown === this.shown ? reply : null;
  }
}
