// A card or the standings by themselves: large enough for a room to read, and plain enough to print.
import { get } from "./daemon.js";
import { $, put } from "./dom.js";
import { gridTitle, standings } from "./records.js";

const REFRESH_MS = 5000;

async function show() {
  try {
    const grid = await get(`/api/standings?${new URLSearchParams(location.search)}`);
    put($("title"), grid.rows.length > 0 && gridTitle(grid));
    put($("standings"), standings(grid));
    put($("fault"));
    document.body.style.setProperty("--rows", String(grid.rows.length));
  } catch (error) {
    put($("fault"), `This may be out of date. ${error instanceof Error ? error.message : ""}`);
  }
  setTimeout(show, REFRESH_MS);
}

$("print").addEventListener("click", () => print());
show();
