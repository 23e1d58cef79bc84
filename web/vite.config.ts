import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";

const root = resolve(import.meta.dirname, "..");

/** Writes notices.txt: the licences of what the module holds. scripts/web says where they are. */
function notices(): Plugin {
  const { BOYI_GMP_LICENCES: gmp, BOYI_EMSCRIPTEN: emscripten } = process.env;
  const files = [
    ["boyi", `${root}/LICENSE`],
    ["GMP", `${gmp}/COPYING.LESSERv3`],
    ["GMP: the licence to which the LGPL refers", `${gmp}/COPYINGv3`],
    ["Emscripten", `${emscripten}/LICENSE`],
    ["musl", `${emscripten}/system/lib/libc/musl/COPYRIGHT`],
    ["libc++", `${emscripten}/system/lib/libcxx/LICENSE.TXT`],
    ["fmt", "/usr/share/doc/libfmt-dev/copyright"],
    ["Highway", "/usr/share/doc/libhwy-dev/copyright"],
    ["nlohmann-json", "/usr/share/doc/nlohmann-json3-dev/copyright"],
    ["utfcpp", "/usr/share/doc/libutfcpp-dev/copyright"],
    ["LEMON", "/usr/share/doc/liblemon-dev/copyright"],
  ] as const;
  return {
    name: "notices",
    generateBundle() {
      const texts = files.map(([name, path]) => `===== ${name}\n\n${readFileSync(path, "utf8")}`);
      const source = [readFileSync(`${root}/web/NOTICE`, "utf8"), ...texts].join("\n");
      this.emitFile({ type: "asset", fileName: "notices.txt", source });
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [notices()],
  resolve: { alias: { "@module": `${root}/build/wasm` } },
  build: {
    // The first Chrome that runs the module. Newer syntax is rewritten for it, in CSS too.
    target: "chrome95",
    outDir: `${root}/build/web`,
    emptyOutDir: true,
    license: { fileName: "notices-of-scripts.txt" },
  },
  preview: { host: "localhost" },
});
