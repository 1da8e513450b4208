// The book's door: activities that keep their state in the browser and reach the engine
// through `window.cardtutorTransport`, a function from a request's JSON to the reply's.

const store = new Store();
const mounted = [];
const QUICK_MS = 500;
const STILL_WORKS = "You can still read every page and step through the examples.";
const UNSAVED =
  "This could not be saved, because the browser's storage is full or blocked. What was saved " +
  "before is safe. You can carry on, but what you do now will be gone when you leave this page.";

class BookActivity extends Activity {
  constructor(root) {
    super(root);
    this.name = root.dataset.activity;
    this.setup = JSON.parse(root.querySelector(":scope > script").textContent);
    this.state = this.setup.state;
    this.bookUrl = new URL(root.dataset.root || ".", location.href).href;
    this.link = "";
    for (const field of root.querySelectorAll(".ct-share input")) {
      field.defaultValue = new URL(field.value, this.bookUrl).href;
    }
  }

  /** Start, from a link if there is one. What a link starts is kept apart from the reader's own. */
  open(link) {
    const fresh = !this.opened;
    Object.assign(this, { link, opened: true, touched: false, queue: [], following: null });
    this.status.replaceChildren();
    const own = `kept.${this.name}.${digest(JSON.stringify(this.setup.args))}`;
    this.key = link ? `${own}.${digest(link)}` : own;
    this.seen = this.setup.kept ? store.get(this.key) : null;
    if (link && this.setup.kept && store.get(own)) {
      const back = { "Back to your own": () => (location.hash = "") };
      this.tell("You opened a link. What you had here before is kept.", back, "ask");
    }
    if (link || this.seen || !fresh) this.refresh({ restart: true });
    else if (hasRules() || !this.setup.lazy) {
      const personal = hasRules() || (this.setup.readsLog && store.log().length > 0);
      this.refresh({ restart: true, unlessTouched: true, unlessSlow: !personal });
    }
  }

  settings() {
    return store.settings();
  }

  settingsChanged() {
    const restart = !this.touched && !this.seen;
    this.refresh({ restart, unlessTouched: restart });
  }

  /** Take up what another tab has saved, and return whether there was anything. */
  overtaken() {
    const stored = this.setup.kept ? store.get(this.key) : null;
    if (stored === null || stored === this.seen) return false;
    this.seen = stored;
    Object.assign(this, { queue: [], following: null });
    this.refresh({ restart: true, passive: true });
    return true;
  }

  async ask(action, job) {
    const started = Date.now();
    const key = this.key;
    const reply = await this.request(job.restart ? stateIn(this.seen) : this.state, action);
    if (key !== this.key) return null;
    if (reply.error) return reply;
    if (job.unlessTouched && this.touched) return null;
    if (job.unlessSlow && Date.now() - started > QUICK_MS) {
      // The reader has been looking at the first screen: leave them with it.
      this.refresh();
      return null;
    }
    if (action && this.overtaken()) {
      if (job.control) this.tell("Another tab changed this first. Check it, and try again.");
      return null;
    }
    this.state = reply.state;
    this.save(reply, action);
    return job.passive ? { ...reply, then: null } : reply;
  }

  async request(state, action) {
    if (!window.cardtutorTransport) throw new Error("This page has no engine.");
    const request = {
      activity: this.name,
      args: state ? {} : this.setup.args,
      link: state ? "" : this.link,
      state,
      action,
      settings: this.settings(),
      log: this.setup.readsLog ? store.log() : [],
      seed: chance(1_000_000),
      now: Date.now() / 1000,
      book_url: this.bookUrl,
    };
    return JSON.parse(await window.cardtutorTransport(JSON.stringify(request)));
  }

  save(reply, action) {
    const before = store.settings();
    const changed = Object.entries(reply.changed).filter(([name, value]) => before[name] !== value);
    const saved = [
      ...reply.recorded.map((line) => store.append(line)),
      ...changed.map(([name, value]) => store.set(`setting.${name}`, value)),
    ];
    if (this.setup.kept && action) {
      this.seen = JSON.stringify(reply.state);
      saved.push(store.set(this.key, this.seen));
    }
    if (saved.includes(false)) this.tell(UNSAVED);
    if (changed.length) settingsChanged(this);
  }

  waiting(job) {
    super.waiting(job);
    const wanted = job.control || (job.restart && !job.unlessSlow);
    if (wanted && !this.status.querySelector("button")) {
      const kept = job.control ? " Your tap is kept." : "";
      this.tellForNow(`Waiting for the rules engine…${kept}`, {}, "plain");
    }
  }

  refused(reply, action) {
    if (action || !(this.seen || this.link)) return super.refused(reply);
    const afresh = () => {
      const aside = `${this.key}.unread.${Date.now()}`;
      if (!store.set(aside, this.seen)) return this.tell(UNSAVED);
      localStorage.removeItem(PREFIX + this.key);
      this.open(this.link);
    };
    // Until the reader decides, nothing may write over what could not be read.
    this.screen.replaceChildren();
    const copy = () => {
      download({ name: `${this.name}-unread.json`, text: this.seen });
      this.refused(reply);
    };
    const buttons = this.seen
      ? { "Start afresh": afresh, "Save a copy": copy }
      : { "Leave this link": () => (location.hash = "") };
    this.tell(`${reply.error} Nothing you had saved is lost.`, buttons, "bad");
  }

  unreachable(error, job) {
    const jobs = [job, ...this.queue.splice(0)];
    const again = () => jobs.forEach((one) => this.enqueue(one));
    this.tellForNow(`${error.message} ${STILL_WORKS}`, { "Try again": again });
  }
}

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

function stateIn(kept) {
  try {
    return kept && (JSON.parse(kept) || {});
  } catch {
    return {};
  }
}

function hasRules() {
  return Object.keys(store.settings()).some((name) => name.startsWith("rules."));
}

function settingsChanged(source) {
  showPack();
  for (const activity of mounted) if (activity !== source) activity.settingsChanged();
}

function showPack() {
  const four = store.get("setting.pack") === "four";
  document.documentElement.dataset.pack = four ? "four" : "two";
  for (const box of document.querySelectorAll("[data-pack-switch]")) box.checked = four;
}

/** Give the address's arguments to the activity that it names, or else to the page's first. */
function followLink() {
  const hash = location.hash.slice(1);
  const link = hash.includes("=") && !hash.startsWith(":~:") ? hash : "";
  const plain = (name) => name?.replaceAll("_", "-");
  const named = plain(new URLSearchParams(link).get("activity"));
  const live = mounted.filter((one) => !(one instanceof Stepper));
  const target = live.find((one) => plain(one.name) === named) ?? live[0];
  for (const activity of mounted) {
    const own = activity === target ? link : "";
    // A jump to a heading leaves a link's activity as it is.
    if (!activity.opened || (own !== activity.link && (link || !hash))) activity.open(own);
  }
  if (link) target?.root.scrollIntoView({ block: "nearest" });
}

function unfoldForPrint() {
  for (const list of document.querySelectorAll(".ct-stepper > noscript")) {
    list.replaceWith(parse(list.textContent));
  }
}

function begin() {
  for (const root of document.querySelectorAll(".ct-activity")) {
    mounted.push(new (root.matches(".ct-stepper") ? Stepper : BookActivity)(root));
  }
  showPack();
  followLink();
  for (const { root } of mounted) root.dataset.ready = "";
  addEventListener("hashchange", followLink);
  addEventListener("pageshow", ({ persisted }) => {
    // Back to a page that the browser held on to: it has missed what was stored since.
    if (!persisted) return;
    for (const one of mounted) one.overtaken();
    if (hasRules()) settingsChanged();
  });
  addEventListener("beforeprint", unfoldForPrint);
  matchMedia("print").addEventListener("change", unfoldForPrint);
  addEventListener("storage", ({ key }) => {
    if (key === `${PREFIX}setting.pack`) showPack();
    else if (key?.startsWith(`${PREFIX}setting.`)) settingsChanged();
    else for (const one of mounted) if (key === PREFIX + one.key) one.overtaken();
  });
  document.addEventListener("change", ({ target }) => {
    if (!target.matches("[data-pack-switch]")) return;
    store.set("setting.pack", target.checked ? "four" : "two");
    showPack();
  });
}

if (document.readyState === "complete") begin();
else document.addEventListener("DOMContentLoaded", begin);
