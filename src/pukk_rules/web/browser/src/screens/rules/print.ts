import { query } from "../../engine/answers";
import { trouble } from "../../state/messages";
import { atTable } from "../../state/rules";

/** Print the library's own sheet and board, from a frame in which no script may run. */
export async function printSheet() {
  const { value, problems } = await query("page", atTable.value);
  if (!value) {
    trouble.value = problems ?? [];
    return;
  }
  document.querySelector("iframe")?.remove();
  const frame = document.createElement("iframe");
  frame.className = "unseen";
  frame.inert = true;
  frame.sandbox.add("allow-modals", "allow-same-origin");
  frame.srcdoc = value;
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}
