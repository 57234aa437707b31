// Python, off the page's thread. The first message says where its files are, and the rest are calls.
import { type Files, start } from "./engine/starting";
import { watchWasm } from "./engine/wasm";

export interface Call {
  id: number;
  name: string;
  given: string;
}
export type Reply = { id: number; answer: string | null } | "ready" | "failed";

const reply = (message: Reply) => postMessage(message);
let python: ReturnType<typeof start> | undefined;

self.onmessage = async ({ data }: MessageEvent<Files | Call>) => {
  if (!("id" in data)) {
    python = Promise.race([watchWasm(), start(data)]);
    python.then(
      () => reply("ready"),
      () => reply("failed"),
    );
    return;
  }
  try {
    const call = await python;

    const answer = call?.(data.name, data.given) ?? null;
    reply({ id: data.id, answer });
  } catch (error) {
    console.error(error);
    reply({ id: data.id, answer: null });
  }
};
