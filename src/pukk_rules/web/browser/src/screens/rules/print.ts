import { query } from "../../engine/answers";
import { trouble } from "../../state/messages";
import { atTable } from "../../state/rules";

const ONLY_THE_SHEET = "body > * { display: none } body > #printed { display: block }";

/** Print the library's own sheet and board. Browsers on iOS cannot all print a frame. */
export async function printSheet() {
  const { value, problems } = await query("page", atTable.value);
  if (!value) {
    trouble.value = problems ?? [];
    return;
  }
  const restore = standIn(new DOMParser().parseFromString(value, "text/html"));
  // Not at `afterprint`, since a phone may draw the pages again while its print dialog is open.
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, restore, { once: true });
  print();
}

/** Put `sheet` in the app's place on paper, and change nothing on the screen. */
function standIn(sheet: Document) {
  const ours = document.querySelector("link[rel=stylesheet]") as HTMLLinkElement;
  const theirs = sheet.querySelector("style") as HTMLStyleElement;
  const hiding = new CSSStyleSheet({ media: "print" });
  const printed = Object.assign(document.createElement("div"), { id: "printed", hidden: true });
  ours.media = "screen";
  theirs.media = "print";
  hiding.replaceSync(ONLY_THE_SHEET);
  printed.append(theirs, ...sheet.body.childNodes);
  document.getElementById(printed.id)?.remove();
  document.body.append(printed);
  document.adoptedStyleSheets = [hiding];
  return () => {
    printed.remove();
    ours.media = "all";
    document.adoptedStyleSheets = [];
  };
}
