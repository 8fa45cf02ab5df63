// Tells a GM that Lines and veils has grown. The server keeps no time or order for its entries, so each
// browser remembers which of them it has shown.

const newOnThisPage = new Set();

customElements.define("boundary-news", class extends HTMLElement {
  static observedAttributes = ["entries"];
  #update = () => queueMicrotask(() => this.#show()); // once the rest of the page has changed too

  connectedCallback() {
    addEventListener("storage", this.#update);
    addEventListener("pageshow", this.#update);
    this.#update();
  }

  disconnectedCallback() {
    removeEventListener("storage", this.#update);
    removeEventListener("pageshow", this.#update);
  }

  attributeChangedCallback() {
    this.#update();
  }

  get #key() {
    return `tenplus ${this.getAttribute("campaign")} boundaries read`;
  }

  #read() {
    try {
      return localStorage.getItem(this.#key)?.split(" ") ?? [];
    } catch {
      return []; // storage is refused, so every entry stays new
    }
  }

  #show() {
    const entries = this.getAttribute("entries").split(" ");
    const read = this.#read();
    const unread = entries.filter((id) => !read.includes(id));
    const list = document.getElementById("boundaries");
    this.firstElementChild.hidden = Boolean(list) || !unread.length;
    if (!list) return;

    for (const id of unread) newOnThisPage.add(id);
    for (const item of list.querySelectorAll("[data-boundary]")) item.classList.toggle("new", newOnThisPage.has(item.dataset.boundary));
    try {
      if (unread.length) localStorage.setItem(this.#key, entries.join(" "));
    } catch {}
  }
});
