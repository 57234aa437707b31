// Writes the scripts, styles, icons and Python into the folder given, and prints their names.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";
import { loadPyodide, version } from "pyodide";

const assets = process.argv[2] ?? "";

/** @param {string} name @param {Uint8Array} data */
function writeHashed(name, data) {
  const hash = createHash("sha256").update(data).digest("hex").slice(0, 10);
  const file = name.replace(".", `-${hash}.`);
  writeFileSync(join(assets, file), data);
  return `assets/${file}`;
}

async function bundle() {
  const { metafile } = await build({
    entryPoints: { app: "src/main.tsx", style: "src/styles/index.css", worker: "src/worker.ts" },
    entryNames: "[name]-[hash]",
    outdir: assets,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome112", "firefox121", "safari16.4"],
    loader: { ".woff2": "file" },
    metafile: true,
  });
  const files = Object.keys(metafile.outputs).map((path) => `assets/${basename(path)}`);
  const named = (/** @type {string} */ name) => files.find((file) => file.includes(`/${name}-`));
  const fonts = files.filter((file) => file.endsWith(".woff2"));
  return { script: named("app"), style: named("style"), worker: named("worker"), fonts };
}

async function python() {
  const runtime = `pyodide-${version}`;
  for (const file of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]) {
    const source = `node_modules/pyodide/${file}`;
    // Each script has a use of WebAssembly GC, which crashes iOS 18. Some versions forget that.
    if (file.endsWith(".mjs") && !readFileSync(source, "utf8").includes("/iPad|iPhone|iPod/")) {
      throw new Error(`${file} of Pyodide ${version} has no guard for iOS. Pin one that has.`);
    }
    cpSync(source, join(assets, runtime, file.replace(".mjs", ".js"))); // nginx knows no .mjs
  }
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/build", ".");
  pyodide.runPython(readFileSync("packing.py", "utf8"));
  pyodide.runPython("pack(Path('/build/library'), Path('/build'))");
  return {
    runtime: `assets/${runtime}/`,
    standard: writeHashed("python.zip", readFileSync("python.zip")),
    library: writeHashed("library.zip", readFileSync("library.zip")),
    info: JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8")).info,
  };
}

async function icons() {
  await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  const drawn = [192, 512].map((value) => {
    const image = new Resvg(readFileSync("icon.svg"), { fitTo: { mode: "width", value } });
    return [value, writeHashed("icon.png", image.render().asPng())];
  });
  return Object.fromEntries(drawn);
}

function licences() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const notShipped = /esbuild|resvg|@types|\/ws$|^$/;
  return Object.entries(packages)
    .filter(([path, about]) => !about.dev && !notShipped.test(path))
    .flatMap(([path, about]) =>
      readdirSync(path)
        .filter((file) => /^licen/i.test(file))
        .map((file) => readFileSync(join(path, file), "utf8"))
        .map((text) => `${path.replace("node_modules/", "")} ${about.version}\n\n${text}`),
    );
}

const { worker, ...forPage } = await bundle();
const built = {
  ...forPage,
  python: { worker, ...(await python()) },
  icons: await icons(),
  licences: licences(),
};
console.log(JSON.stringify(built));
