// Writes the service worker for the finished site in the folder given.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const site = process.argv[2] ?? "";

/** @param {string} file */
function hashOf(file) {
  const data = readFileSync(join(site, file));
  return createHash("sha256").update(data).digest("hex").slice(0, 10);
}

// What is cached is a copy named by its content, since a host may still have an old index.html.
const page = `assets/page-${hashOf("index.html")}.html`;
cpSync(join(site, "index.html"), join(site, page));

const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((file) => file !== "index.html" && statSync(join(site, file)).isFile())
  .map((file) => file.replaceAll("\\", "/"))
  .sort()
  .map((url) => ({ url, revision: url.startsWith("assets/") ? null : hashOf(url) }));

await build({
  entryPoints: ["src/sw.ts"],
  outfile: join(site, "sw.js"),
  bundle: true,
  minify: true,
  define: { FILES: JSON.stringify(files), PAGE: JSON.stringify(page) },
});
