import { readdirSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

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

/** Most of words/zh.json is the library's, and the module has that already. */
function chinese(): Plugin {
  const name = "virtual:chinese";
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : null),
    load(id) {
      if (id !== `\0${name}`) return null;
      const source = readdirSync(`${root}/web/src`, { recursive: true, encoding: "utf8" })
        .filter((file) => /\.tsx?$/.test(file))
        .map((file) => readFileSync(`${root}/web/src/${file}`, "utf8"))
        .join("");
      const all = Object.entries(JSON.parse(readFileSync(`${root}/words/zh.json`, "utf8")));
      const used = all.filter(([english]) => source.includes(JSON.stringify(english)));
      return `export default ${JSON.stringify(Object.fromEntries(used))}`;
    },
  };
}

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: "boyi 博弈",
    short_name: "boyi",
    description: "Learn and solve take-away games",
    theme_color: "#f6f3ec",
    background_color: "#f6f3ec",
    icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,wasm,txt}"],
    maximumFileSizeToCacheInBytes: 20_000_000,
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  base: "./",
  plugins: [notices(), chinese(), offline],
  define: { moduleBytes: statSync(`${root}/build/wasm/engine.wasm`).size },
  resolve: { alias: { "@module": `${root}/build/wasm` } },
  build: {
    // The first that run the module in a worker. Newer syntax is rewritten for them, in CSS too.
    target: ["chrome95", "safari16.4", "firefox114"],
    outDir: `${root}/build/web`,
    emptyOutDir: true,
    license: { fileName: "notices-of-scripts.txt" },
  },
  preview: { host: "localhost" },
});
