// Starting Python in a worker. The first start leaves an image of its memory, for the later ones.
import { unzipSync } from "fflate";
import type { Lockfile, loadPyodide, PyodideAPI } from "pyodide";
import { imageStore, release } from "./image";

export interface Python {
  call: (name: string, given: string) => string;
  from: "files" | "image";
}

export interface Files {
  runtime: string;
  standard: string;
  library: string;
  info: Lockfile["info"];
}

// Nothing that the imports make is garbage, so looking for any is time lost.
const COLD_START = `
import gc, sys
gc.disable()
sys.dont_write_bytecode = True
sys.path.insert(0, "/app")
from pukk_rules.web.bridge import call
from pukk_rules.web.bridge.warming import warm_up
warm_up()
gc.freeze()
gc.enable()`;

// The files of the modules that an image holds already.
const IMPORTED = `"\\n".join(str(getattr(module, "__file__", "")) for module in sys.modules.values())`;
const READ_ONCE = /\.po$|pukk\/answers\.json$/; // by `warm_up`, so an image holds these too

const bytesOf = async (response: Response) => new Uint8Array(await response.arrayBuffer());

async function boot(files: Files, image?: Uint8Array): Promise<PyodideAPI> {
  const library = fetch(files.library).then(bytesOf);
  const [runtime, { default: create }] = await Promise.all([
    import(`${files.runtime}pyodide.js`) as Promise<{ loadPyodide: typeof loadPyodide }>,
    import(`${files.runtime}pyodide.asm.js`),
  ]);
  const pyodide = await runtime.loadPyodide({
    indexURL: files.runtime,
    stdLibURL: files.standard,
    lockFileContents: { info: files.info, packages: {} },
    ...(image ? { _loadSnapshot: image } : { _makeSnapshot: true }),
    // Pyodide does not make room for an image that is larger than the memory that it starts with.
    createPyodideModule: async (settings) => {
      const module = await create(settings);
      if (image) module.growMemory(image.length);
      return module;
    },
  });
  const imported = new Set(image && pyodide.runPython(IMPORTED).split("\n"));
  const isHeld = (name: string) => image && (imported.has(`/app/${name}`) || READ_ONCE.test(name));
  const wanted = unzipSync(await library, { filter: ({ name }) => !isHeld(name) });
  for (const [name, data] of Object.entries(wanted)) {
    pyodide.FS.mkdirTree(`/app/${name}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`/app/${name}`, data);
  }
  return pyodide;
}

/** From the image if there is one. The image is only a saving, so nothing fails with it. */
export async function start(files: Files, downloaded: () => void): Promise<Python> {
  const version = files.library + files.standard + files.runtime;
  const images = await imageStore(new URL(".", files.library), version).catch(() => null);
  try {
    const image = await images?.read();
    if (image) {
      const pyodide = await boot(files, image);
      release(image);
      pyodide.runPython("import random; random.seed()"); // or its chance would repeat
      return { call: pyodide.runPython("call"), from: "image" };
    }
  } catch (error) {
    console.warn(error);
  }
  const pyodide = await boot(files);
  downloaded();
  pyodide.runPython(COLD_START);
  // Taken before the first call, so that it holds nothing of anyone's.
  await images?.write(() => pyodide.makeMemorySnapshot()).catch(() => {});
  return { call: pyodide.runPython("call"), from: "files" };
}
