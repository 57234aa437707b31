// Starting Python in a worker. Warming it up leaves an image of its memory on the device, from
// which later starts are quick and warm already. The image is too large to download.
import { unzipSync } from "fflate";
import type { Lockfile, loadPyodide, PyodideAPI } from "pyodide";

export interface Python {
  call: (name: string, given: string) => string;
  warm: boolean;
}

export interface Files {
  runtime: string;
  standard: string;
  library: string;
  info: Lockfile["info"];
}

// Nothing that the imports make is garbage, so looking for any is time lost.
const IMPORT = `
import gc, sys
gc.disable()
sys.dont_write_bytecode = True
sys.path.insert(0, "/app")
from pukk_rules.web.bridge import call`;
const WARM_UP = "from pukk_rules.web.bridge.warming import warm_up; warm_up()";
const SETTLE = "gc.freeze(); gc.enable()";

// The files of the modules that an image holds already.
const IMPORTED = `"\\n".join(str(getattr(module, "__file__", "")) for module in sys.modules.values())`;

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
  const wanted = unzipSync(await library, { filter: ({ name }) => !imported.has(`/app/${name}`) });
  for (const [name, data] of Object.entries(wanted)) {
    pyodide.FS.mkdirTree(`/app/${name}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`/app/${name}`, data);
  }
  return pyodide;
}

async function keep(images: Cache, key: string, pyodide: PyodideAPI) {
  const image = pyodide.makeMemorySnapshot();
  for (const old of await images.keys()) await images.delete(old);
  await images.put(key, new Response(image as Uint8Array<ArrayBuffer>));
}

/** From the image if there is one, and otherwise cold unless `warm` is asked for. */
export async function start(files: Files, warm: boolean): Promise<Python> {
  const key = `${files.library}?${encodeURIComponent(files.standard + files.runtime)}`;
  const images = await self.caches?.open(`python ${new URL(".", files.library)}`).catch(() => {});
  try {
    const image = await images?.match(key);
    if (image) {
      const pyodide = await boot(files, await bytesOf(image));
      pyodide.runPython("import random; random.seed()"); // or its chance would repeat
      return { call: pyodide.runPython("call"), warm: true };
    }
  } catch (error) {
    console.warn(error);
  }
  const pyodide = await boot(files);
  pyodide.runPython(IMPORT);
  if (warm) pyodide.runPython(WARM_UP);
  pyodide.runPython(SETTLE);
  // Taken before the first call, so that it holds nothing of anyone's. It is only a saving.
  if (warm && images) await keep(images, key, pyodide).catch(() => {});
  return { call: pyodide.runPython("call"), warm };
}
