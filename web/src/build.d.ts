// What vite.config.ts provides.
/// <reference types="vite-plugin-pwa/vanillajs" />

/** The entries of words/zh.json that the page uses. */
declare module "virtual:chinese" {
  const chinese: Record<string, string | undefined>;
  export default chinese;
}

/** The size of the engine's module, before any compression. */
declare const moduleBytes: number;
