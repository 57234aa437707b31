import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { query } from "./engine/answers";
import { downloaded, start } from "./engine/python";
import { guardTaps } from "./shell/taps";
import { evening } from "./state/evening";
import { keepOffline } from "./state/offline";
import { showsTable } from "./state/route";
import { atTable, families } from "./state/rules";

// First something to read, then Python, and last the offline copy, which reuses those downloads.
// A guest at a table needs none of it.
effect(() => {
  if (showsTable.value) return;
  query("sheet", atTable.peek()).then(() => requestAnimationFrame(() => setTimeout(start)));
});
guardTaps();
render(<App />, document.body.appendChild(document.createElement("div")));
effect(() => {
  if (downloaded.value) keepOffline();
});

const hasSomethingToLose = () => families.value.length > 0 || evening.value.record !== "";
let askedToKeep = false;
effect(() => {
  if (!hasSomethingToLose() || askedToKeep) return;
  askedToKeep = true;
  navigator.storage?.persist?.();
});
