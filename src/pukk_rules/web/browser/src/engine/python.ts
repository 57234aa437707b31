// Calls to Python. Those made while it starts are kept, and answered in order.
import { signal } from "@preact/signals";
import { home, site } from "../site";
import { lang } from "../state/settings";
import { t } from "../words";
import type { Reply, Request } from "../worker";
import { failure, type Given, type Name, type Result } from "./calls";
import type { Files } from "./starting";

export const status = signal<"starting" | "ready" | "failed">("starting");
/** Whether Python has finished with the network, for better or worse. */
export const downloaded = signal(false);

const waiting = new Map<number, (answer: string | null) => void>();
let worker: Worker | undefined;
let calls = 0;

function fail() {
  downloaded.value = true;
  status.value = "failed";
  for (const resolve of waiting.values()) resolve(null);
}

const send = (to: Worker, request: Request) => to.postMessage(request);

function launch(): Worker {
  const at = (path: string) => new URL(path, home).href;
  const { runtime, standard, library, info } = site.python;
  const files: Files = { runtime: at(runtime), standard: at(standard), library: at(library), info };
  const launched = new Worker(at(site.python.worker), { type: "module" });
  launched.onerror = fail;
  launched.onmessage = ({ data }: MessageEvent<Reply>) => {
    downloaded.value = true;
    if (data === "downloaded") return;
    if (data === "failed") return fail();
    if (typeof data === "object") {
      waiting.get(data.id)?.(data.answer);
      return waiting.delete(data.id);
    }
    performance.mark(`python from ${data}`);
    status.value = "ready";
  };
  send(launched, { files, maxTouchPoints: navigator.maxTouchPoints });
  return launched;
}

export function start(): Worker {
  worker ??= launch();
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
