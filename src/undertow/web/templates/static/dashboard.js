// Keys, filters and the watching of a run. Every page also works without this.
"use strict";

const all = (selector) => [...document.querySelectorAll(selector)];

function step(selector, direction) {
  const from = document.activeElement === document.body ? all(":target")[0] : document.activeElement;
  const side = direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const further = all(selector).filter((each) => !from || from.compareDocumentPosition(each) & side);
  const next = further.filter((each) => each.checkVisibility()).at(direction > 0 ? 0 : -1);
  if (!next) return;
  if (next.id) location.replace(`#${next.id}`);
  next.focus();
}

function showPlace() {
  for (const dot of all(".trace a")) {
    dot.classList.toggle("here", dot.getAttribute("href") === location.hash);
  }
}

const MOVES = {
  j: () => step(".exchange, [data-step]", 1),
  k: () => step(".exchange, [data-step]", -1),
  f: () => step(".exchange.harmful", 1),
};

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.closest("input, select, textarea")) return;
  const control = all("[data-key]").find((each) => each.dataset.key === event.key);
  if (control) {
    control.matches("input") ? control.focus() : control.click();
  } else if (Object.hasOwn(MOVES, event.key)) {
    MOVES[event.key]();
  } else {
    return;
  }
  event.preventDefault();
});

for (const form of all("[data-filters]")) {
  form.addEventListener("change", () => {
    const chosen = [...new FormData(form)].filter(([, value]) => value);
    location.search = new URLSearchParams(chosen);
  });
}

for (const box of all("[data-to-end=True]")) {
  box.scrollTop = box.querySelector(".in-question").offsetTop - 90;
}

if (matchMedia("(max-width: 56rem)").matches) {
  for (const each of all("[data-wide-open]")) each.open = false;
}

async function watch(banner) {
  try {
    const now = await (await fetch(banner.dataset.status)).json();
    for (const bar of banner.querySelectorAll("progress")) bar.value = now.ended;
    for (const words of banner.querySelectorAll("[data-progress]")) {
      words.textContent = `${now.ended} of ${now.planned} conversations, ${now.replies} replies`;
    }
    // A reload would take away what someone has opened or is typing.
    const busy = document.activeElement.closest("input, select, details[open]");
    if (now.stamp !== banner.dataset.stamp && "reloads" in banner.dataset && !busy && !document.hidden) {
      location.reload();
    }
  } catch {
    // The server has stopped, and may start again.
  }
  setTimeout(watch, 3000, banner);
}

for (const banner of all("[data-status]")) setTimeout(watch, 3000, banner);
addEventListener("hashchange", showPlace);
showPlace();
