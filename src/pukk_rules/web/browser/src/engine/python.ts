// Calls to Python. Those made while it starts are kept, and answered in order.
import { signal } from "@preact/signals";
import { home, site } from "../site";
import { lang } from "../state/settings";
import { t } from "../words";
import type { Reply, Request } from "../worker";
import { failure, type Given, type Name, type Result } from "./calls";
import type { Files } from "./starting";

export const status = signal<"starting" | "ready" | "failed">("starting");

const waiting = new Map<number, (answer: string | null) => void>();
let worker: Worker | undefined;
let calls = 0;

function fail() {
  status.value = "failed";
  for (const resolve of waiting.values()) resolve(null);
}

const send = (to: Worker, request: Request) => to.postMessage(request);

/**
 * Python cannot be interrupted, so one that starts cold is never made to warm up. A second does
 * that meanwhile, and then takes over: the first keeps no state.
 */
function launch(warm: boolean): Worker {
  const at = (path: string) => new URL(path, home).href;
  const { runtime, standard, library, info } = site.python;
  const files: Files = { runtime: at(runtime), standard: at(standard), library: at(library), info };
  const launched = new Worker(at(site.python.worker), { type: "module" });
  const failed = () => (launched === worker ? fail() : launched.terminate());
  launched.onerror = failed;
  launched.onmessage = ({ data }: MessageEvent<Reply>) => {
    if (data === "failed") return failed();
    if (typeof data === "object") {
      waiting.get(data.id)?.(data.answer);
      return waiting.delete(data.id);
    }
    performance.mark(`python ${data}`);
    if (worker && worker !== launched) send(worker, "retire");
    worker = launched;
    status.value = "ready";
    if (data === "cold") launch(true);
  };
  send(launched, { files, warm });
  return launched;
}

export function start(): Worker {
  worker ??= launch(false);
  return worker;
}

export async function call<N extends Name>(name: N, given: Given<N>): Promise<Result<N>> {
  const message = { id: calls++, name, given: JSON.stringify({ ...given, lang: lang.peek() }) };
  const answer = await new Promise<string | null>((resolve) => {
    if (status.peek() === "failed") return resolve(null);
    waiting.set(message.id, resolve);
    send(start(), message);
  });
  return answer ? JSON.parse(answer) : { problems: failure(t("app.broke")) };
}
