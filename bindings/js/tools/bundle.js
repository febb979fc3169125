// Makes what is shipped: bundle.js WHAT referee.wasm native.ts OUTPUT DEPFILE
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const home = dirname(dirname(fileURLToPath(import.meta.url)));
const [what, ...paths] = process.argv.slice(2);
const [wasm, native, output, depfile] = paths.map((path) => resolve(path));
const pictures = "../python/armymen/pictures";
const inputs = new Set();
const packed = `${output}.wasm.gz`;
writeFileSync(packed, gzipSync(readFileSync(wasm), { level: 9 }));

function read(path) {
  inputs.add(join(home, path));
  return readFileSync(join(home, path), "utf8");
}

function bundle(entry, options = {}) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [join(home, entry)],
    alias: { "#native": native, "#wasm": packed, "#pictures": join(home, pictures) },
    loader: { ".gz": "binary" },
    bundle: true,
    format: "esm",
    target: "es2022",
    tsconfigRaw: { compilerOptions: { jsx: "react-jsx", jsxImportSource: "preact" } },
    write: false,
    metafile: true,
    ...options,
  });
  for (const input of Object.keys(metafile.inputs)) inputs.add(resolve(input));
  return outputFiles[0].text;
}

const makers = {
  module: () => writeFileSync(output, bundle("src/index.ts", { banner: { js: banner() } })),

  table() {
    const folder = "../../examples/scenarios";
    inputs.add(join(home, folder));
    const examples = readdirSync(join(home, folder))
      .sort()
      .map((file) => [file.replace(".yaml", ""), read(`${folder}/${file}`)]);
    const small = { minify: true, format: "iife" };
    const define = {
      EXAMPLES: JSON.stringify(Object.fromEntries(examples)),
      WORKER: JSON.stringify(bundle("table/worker.ts", small)),
    };
    const script = bundle("table/main.tsx", { ...small, define, banner: { js: banner() } });
    for (const input of inputs) if (input.includes("<define:")) inputs.delete(input);
    const parts = {
      script,
      hash: createHash("sha256").update(script).digest("base64"),
      style: read(`${pictures}/player.css`) + read("table/table.css"),
    };
    const page = read("table/table.html").replace(/\$(\w+)/g, (_, name) => parts[name]);
    writeFileSync(output, page);
  },

  manifest() {
    const { devDependencies: _, ...manifest } = JSON.parse(read("package.json"));
    const [, version] = read("../../meson.build").match(/^ {2}version: '(.*)'/m);
    writeFileSync(output, `${JSON.stringify({ ...manifest, version }, null, 2)}\n`);
  },

  types() {
    bundle("src/index.ts");
    const project = `${output}.json`;
    const compilerOptions = {
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      stripInternal: true,
      rootDir: "/",
      outDir: `${output}.all`,
      paths: { "#native": [native] },
    };
    const settings = { extends: join(home, "tsconfig.json"), include: [join(home, "src")] };
    writeFileSync(project, JSON.stringify({ ...settings, compilerOptions }));
    execFileSync(join(home, "node_modules/.bin/tsc"), ["-p", project], { stdio: "inherit" });
    rmSync(output, { recursive: true, force: true });
    mkdirSync(output);
    // Only the files that the entry leads to: the rest are the machinery.
    const waiting = new Set(["index"]);
    for (const name of waiting) {
      const text = readFileSync(join(`${output}.all`, home, "src", `${name}.d.ts`), "utf8");
      writeFileSync(join(output, `${name}.d.ts`), text);
      for (const [, other] of text.matchAll(/"\.\/(\w+)\.js"/g)) waiting.add(other);
    }
  },
};

/** The licenses of all that a bundle holds. */
function banner() {
  return `/*!\n${read("../../COPYING")}\n${read("NOTICES")}*/`;
}

makers[what]();
inputs.delete(packed);
rmSync(packed);
const listed = [...inputs].map((file) => file.replaceAll(" ", "\\ "));
writeFileSync(depfile, `${paths[2]}: ${listed.join(" ")}\n`);
