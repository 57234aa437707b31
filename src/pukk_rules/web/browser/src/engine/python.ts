// Calls to Python. Those made while it starts are kept, and answered in order.
import { signal } from "@preact/signals";
import { home, site } from "../site";
import { lang } from "../state/settings";
import { t } from "../words";
import type { Call, Reply } from "../worker";
import type { Given, Name, Result } from "./calls";
import type { Files } from "./starting";

export const status = signal<"starting" | "ready" | "failed">("starting");

const waiting = new Map<number, (answer: string | null) => void>();
let worker: Worker | undefined;
let calls = 0;

function fail() {
  status.value = "failed";
  for (const resolve of waiting.values()) resolve(null);
}

function receive({ data }: MessageEvent<Reply>) {
  if (data === "failed") return fail();
  if (data === "ready") {
    performance.mark("python ready");
    status.value = data;
    return;
  }
  waiting.get(data.id)?.(data.answer);
  waiting.delete(data.id);
}

export function start(): Worker {
  if (worker) return worker;
  const at = (path: string) => new URL(path, home).href;
  const { runtime, standard, library, info } = site.python;
  const files: Files = { runtime: at(runtime), standard: at(standard), library: at(library), info };
  worker = new Worker(at(site.python.worker), { type: "module" });
  worker.onmessage = receive;
  worker.onerror = fail;
  worker.postMessage(files);
  return worker;
}

export async function call<N extends Name>(name: N, given: Given<N>): Promise<Result<N>> {
  const message: Call = {
    id: calls++,
    name,
    given: JSON.stringify({ ...given, lang: lang.peek() }),
  };
  const answer = await new Promise<string | null>((resolve) => {
    if (status.peek() === "failed") return resolve(null);
    waiting.set(message.id, resolve);
    start().postMessage(message);
  });
  return answer ? JSON.parse(answer) : { problems: [{ text: t("app.broke"), severity: "error" }] };
}
