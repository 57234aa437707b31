// Python, off the page's thread. The first message starts it, and then come calls.
import { type Files, type Python, start } from "./engine/starting";
import { watchWasm } from "./engine/wasm";

export type Request =
  { files: Files; maxTouchPoints: number } | { id: number; name: string; given: string };
export type Reply =
  { id: number; answer: string | null } | "downloaded" | Python["from"] | "failed";

const reply = (message: Reply) => postMessage(message);
let python: Promise<Python>;

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  if ("files" in data) {
    // Pyodide's guard for iOS knows an iPad by this, which a worker is not told.
    Object.defineProperty(navigator, "maxTouchPoints", { value: data.maxTouchPoints });
    python = Promise.race([watchWasm(), start(data.files, () => reply("downloaded"))]);
    return python.then(
      ({ from }) => reply(from),
      () => reply("failed"),
    );
  }
  try {
    reply({ id: data.id, answer: (await python).call(data.name, data.given) });
  } catch (error) {
    console.error(error);
    reply({ id: data.id, answer: null });
  }
};
