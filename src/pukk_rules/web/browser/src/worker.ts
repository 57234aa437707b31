// Python, off the page's thread. The first message says where its files are, and the rest are calls.
import { unzipSync } from "fflate";
import type { Lockfile, loadPyodide } from "pyodide";

export interface Files {
  runtime: string;
  standard: string;
  library: string;
  info: Lockfile["info"];
}
export interface Call {
  id: number;
  name: string;
  given: string;
}
export type Reply = { id: number; answer: string | null; took: number } | "ready" | "failed";

// Nothing that the imports make is garbage, so looking for any is time lost.
const START = `
import gc, sys
gc.disable()
sys.dont_write_bytecode = True
sys.path.insert(0, "/app")
from pukk_rules.web.bridge import call
gc.freeze()
gc.enable()
call`;

async function unzipped(url: string) {
  const response = await fetch(url);
  return unzipSync(new Uint8Array(await response.arrayBuffer()));
}

async function start(files: Files): Promise<(name: string, given: string) => string> {
  const runtime: Promise<{ loadPyodide: typeof loadPyodide }> = import(
    `${files.runtime}pyodide.mjs`
  );
  const [library, pyodide] = await Promise.all([
    unzipped(files.library),
    runtime.then((module) =>
      module.loadPyodide({
        indexURL: files.runtime,
        stdLibURL: files.standard,
        lockFileContents: { info: files.info, packages: {} },
      }),
    ),
  ]);
  for (const [name, data] of Object.entries(library)) {
    pyodide.FS.mkdirTree(`/app/${name}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`/app/${name}`, data);
  }
  return pyodide.runPython(START);
}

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
