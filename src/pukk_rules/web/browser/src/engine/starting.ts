// Starting Python in the worker. The first start leaves an image of its memory on the device, from
// which later starts take a fraction of the time. The image is too large to download.
import { unzipSync } from "fflate";
import type { Lockfile, loadPyodide, PyodideAPI } from "pyodide";

export interface Files {
  runtime: string;
  standard: string;
  library: string;
  info: Lockfile["info"];
}

type Options = Parameters<typeof loadPyodide>[0];

// Nothing that the imports make is garbage, so looking for any is time lost.
const IMPORT = `
import gc, sys
gc.disable()
sys.dont_write_bytecode = True
sys.path.insert(0, "/app")
from pukk_rules.web.bridge import call, warm_up
warm_up()
gc.freeze()
gc.enable()`;

const bytesOf = async (response: Response) => new Uint8Array(await response.arrayBuffer());

async function boot(files: Files, options: Options) {
  const runtime: { loadPyodide: typeof loadPyodide } = await import(`${files.runtime}pyodide.mjs`);
  const [library, pyodide] = await Promise.all([
    fetch(files.library).then(bytesOf).then(unzipSync),
    runtime.loadPyodide({
      indexURL: files.runtime,
      stdLibURL: files.standard,
      lockFileContents: { info: files.info, packages: {} },
      ...options,
    }),
  ]);
  for (const [name, data] of Object.entries(library)) {
    pyodide.FS.mkdirTree(`/app/${name}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`/app/${name}`, data);
  }
  return pyodide;
}

async function restored(files: Files, image: Uint8Array) {
  const { default: create } = await import(`${files.runtime}pyodide.asm.mjs`);
  return boot(files, {
    _loadSnapshot: image,
    // Pyodide does not make room for an image that is larger than the memory that it starts with.
    createPyodideModule: async (settings) => {
      const module = await create(settings);
      module.growMemory(image.length);
      return module;
    },
  });
}

async function keep(images: Cache, key: string, pyodide: PyodideAPI) {
  const image = pyodide.makeMemorySnapshot();
  for (const old of await images.keys()) await images.delete(old);
  await images.put(key, new Response(image as Uint8Array<ArrayBuffer>));
}

export async function start(files: Files): Promise<(name: string, given: string) => string> {
  const key = `${files.library}?${encodeURIComponent(files.standard + files.runtime)}`;
  const images = await self.caches?.open(`python ${new URL(".", files.library)}`).catch(() => {});
  try {
    const image = await images?.match(key);
    if (image) {
      const pyodide = await restored(files, await bytesOf(image));
      return pyodide.runPython("import random; random.seed(); call"); // or its chance would repeat
    }
  } catch (error) {
    console.warn(error);
  }
  const pyodide = await boot(files, { _makeSnapshot: true });
  pyodide.runPython(IMPORT);
  // Taken before the first call, so that it holds nothing of anyone's. It is only a saving.
  if (images) keep(images, key, pyodide).catch(() => {});
  return pyodide.runPython("call");
}
