import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

export { expect };
export const root = resolve(import.meta.dirname, "../..");
export const example = (name: string) => readFileSync(`${root}/examples/${name}.game`, "utf8");

/** Each test also fails if the page throws, or asks for anything outside its own folder. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    page.on("request", (request) => {
      if (!request.url().startsWith(baseURL!) && !/^(data|blob):/.test(request.url()))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const link = (state: object) =>
  `./#1.${Buffer.from(JSON.stringify(state)).toString("base64url")}`;

/** Waits until every question has its reply. */
export async function settled(page: Page) {
  await expect(page.locator(".result").first()).toBeAttached();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

export async function open(page: Page, state: object) {
  await page.goto("about:blank");
  await page.goto(link(state));
  await settled(page);
}

/** Axe finds nothing, and nothing overflows. */
export async function checkAccess(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );
}

/** Gzipped bytes: of what the first lesson needs before the engine, and of the whole page. */
export function pageSizes() {
  const folder = `${root}/build/web`;
  const sizeOf = (names: string[]) =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(`${folder}/${name}`)).length, 0);
  const linked = readFileSync(`${folder}/index.html`, "utf8").matchAll(/(?:src|href)="(.+?)"/g);
  const all = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return {
    first: sizeOf(["index.html", ...[...linked].map(([, name]) => name)]),
    whole: sizeOf(all.filter((name) => name.includes("."))),
  };
}

export const typeRules = (page: Page, text: string) => page.locator(".cm-content").fill(text);

export const ruleLines = (page: Page) => page.locator(".cm-line");

export const exampleMenu = (page: Page) => page.getByRole("button", { name: "Open an example" });

export async function choose(page: Page, title: string) {
  await exampleMenu(page).click();
  await page.locator(".entries").getByRole("button", { name: title, exact: true }).click();
}

export const square = (page: Page, x: number, y: number) =>
  page.locator(`[data-at="${x},${y}"]`).first();

/** The text of the file that a button saves. */
export async function saved(page: Page, button: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button, exact: true }).click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

/** Runs the native program in a folder with these files. */
export function native(words: string[], files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "boyi-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const env = { ...process.env, LC_ALL: "C" };
    const run = spawnSync(resolve(process.env.BOYI!), words, {
      cwd: folder,
      env,
      encoding: "utf8",
    });
    if (run.error) throw run.error;
    return run;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Puts a question to the built module in a new worker, as the page does, and times the reply. */
export async function askModule(page: Page, question: object) {
  const assets = readdirSync(`${root}/build/web/assets`);
  const [worker, wasm] = [/^worker-.*js$/, /wasm$/].map(
    (name) => `assets/${assets.find((file) => name.test(file))}`,
  );
  if (page.url() === "about:blank") await page.goto("notices.txt");
  const text = JSON.stringify({ language: "en", seconds: 30, megabytes: 512, ...question });
  return page.evaluate(
    async ([workerUrl, wasmUrl, question]) => {
      const module = await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
      const worker = new Worker(workerUrl, { type: "module" });
      const ask = (question: string) => {
        worker.postMessage({ module, question });
        return new Promise<MessageEvent>((resolve) => (worker.onmessage = resolve));
      };
      await ask(JSON.stringify({ ask: "catalogue", language: "en" }));
      const start = performance.now();
      const { data } = await ask(question);
      const seconds = (performance.now() - start) / 1000;
      worker.terminate();
      return { ...data, seconds };
    },
    [worker, wasm, text],
  );
}
