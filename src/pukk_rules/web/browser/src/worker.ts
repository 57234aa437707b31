// Python, off the page's thread. The first message says where its files are, and the rest are calls.
import { type Files, start } from "./engine/starting";

export interface Call {
  id: number;
  name: string;
  given: string;
}
export type Reply = { id: number; answer: string | null; took: number } | "ready" | "failed";

const reply = (message: Reply) => postMessage(message);
let python: ReturnType<typeof start> | undefined;

self.onmessage = async ({ data }: MessageEvent<Files | Call>) => {
  if (!("id" in data)) {
    python = start(data);
    python.then(
      () => reply("ready"),
      () => reply("failed"),
    );
    return;
  }
  try {
    const call = await python;
    const begun = performance.now();
    const answer = call?.(data.name, data.given) ?? null;
    reply({ id: data.id, answer, took: performance.now() - begun });
  } catch (error) {
    console.error(error);
    reply({ id: data.id, answer: null, took: 0 });
  }
};
