import { $ } from "./dom.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const panelOf = (tab) => tab.getAttribute("aria-controls");

export function openTab(name) {
  for (const tab of tabs) {
    const open = panelOf(tab) === name;
    tab.setAttribute("aria-selected", open);
    tab.tabIndex = open ? 0 : -1;
    $(panelOf(tab)).hidden = !open;
  }
  $(name).dispatchEvent(new Event("opened"));
}

export function setUpTabs() {
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => openTab(panelOf(tab)));
    tab.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      const next = tabs.at((index + step) % tabs.length);
      next.focus();
      openTab(panelOf(next));
    });
  });
  openTab("count");
}
