// Python, off the page's thread. The first message starts it, and then come calls.
import { type Files, type Python, start } from "./engine/starting";
import { watchWasm } from "./engine/wasm";

export type Request =
  { files: Files; warm: boolean } | { id: number; name: string; given: string } | "retire";
export type Reply = { id: number; answer: string | null } | "cold" | "warm" | "failed";

const reply = (message: Reply) => postMessage(message);
let python: Promise<Python>;

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  if (data === "retire") return close();
  if ("files" in data) {
    python = Promise.race([watchWasm(), start(data.files, data.warm)]);
    reply(
      await python.then(
        ({ warm }) => (warm ? "warm" : "cold"),
        () => "failed",
      ),
    );
    return;
  }
  try {
    reply({ id: data.id, answer: (await python).call(data.name, data.given) });
  } catch (error) {
    console.error(error);
    reply({ id: data.id, answer: null });
  }
};
