// Building the page. Strings only ever become text nodes, so a name can never become markup.

export const $ = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const terms = (pairs) => pairs.flatMap(([term, meaning]) => [html("dt", {}, term), html("dd", {}, meaning)]);

// Wraps a function so that it runs only when its argument differs, which keeps focus and typing intact.
export function onChange(draw) {
  let last;
  return (value) => {
    if (JSON.stringify(value) === last) return;
    last = JSON.stringify(value);
    draw(value);
  };
}

export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

// A switch that this browser remembers, where it is allowed to.
export function remembered(name, byDefault) {
  let value = byDefault;
  try {
    value = JSON.parse(localStorage.getItem(name)) ?? byDefault;
  } catch {}
  return {
    get on() {
      return value;
    },
    set on(now) {
      value = now;
      try {
        localStorage.setItem(name, JSON.stringify(now));
      } catch {}
    },
  };
}
