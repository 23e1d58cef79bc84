// The page without a network, its change to a new version, and browsers that lack something.
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { preview } from "vite";
import { example, expect, link, open, root, test } from "./support";

/** Makes another version of the page, whose editor has another file's name, as after any change. */
function release(folder: string) {
  const assets = readdirSync(`${folder}/assets`);
  const renamed = assets.filter((name) => /^(index|codemirror)-.*js$/.test(name));
  for (const file of ["index.html", "sw.js", ...renamed.map((name) => `assets/${name}`)]) {
    let text = readFileSync(`${folder}/${file}`, "utf8").replace("Open an example", "New words");
    for (const name of renamed) text = text.replaceAll(name, `new-${name}`);
    text = text.replace(/(url:"index\.html",revision:")/, "$1new");
    writeFileSync(`${folder}/${file}`, text.replaceAll("Open an example", "New words"));
  }
  for (const name of renamed)
    renameSync(`${folder}/assets/${name}`, `${folder}/assets/new-${name}`);
}

test("it works offline after one visit, and takes a new version whole", async ({ browser }) => {
  const outDir = mkdtempSync(join(tmpdir(), "boyi-"));
  cpSync(`${root}/build/web`, outDir, { recursive: true });
  const serve = (port: number) =>
    preview({
      configFile: false,
      appType: "mpa",
      base: "/course/",
      build: { outDir },
      preview: { port },
    });
  let server = await serve(0);
  const address = server.resolvedUrls.local[0];
  const context = await browser.newContext({ serviceWorkers: "allow", locale: "en-GB" });
  try {
    const page = await context.newPage();
    await page.goto(address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await context.newCDPSession(page);
    expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
    await server.close();

    await page.goto(`${address}?from=chat${link({ lesson: "kayles" }).slice(2)}`);
    await expect(page.locator(".finding")).toContainText("period 12");

    release(outDir);
    server = await serve(Number(new URL(address).port));
    await page.reload();
    await expect(page.getByText("A new version of this page is ready.")).toBeVisible();
    // The server no longer has the old editor.
    await page.getByRole("button", { name: "Solve" }).click();
    await expect(page.locator(".cm-editor")).toBeVisible();
    await expect(page.getByRole("button", { name: "Open an example" })).toBeVisible();
    await page.getByRole("button", { name: "Use it now" }).click();
    await expect(page.getByRole("button", { name: "New words" })).toBeVisible();
    await expect(page.locator(".cm-editor")).toBeVisible();
  } finally {
    await context.close();
    await server.close();
    rmSync(outDir, { recursive: true });
  }
});

test("a browser that is too old gets a sentence", async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await open(page, {});
  await expect(page.locator(".game .failure")).toContainText(
    "Chrome 95, Safari 16.4 or Firefox 114",
  );
  await page.route("**/index-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  await page.reload();
  await expect(page.getByText("说明浏览器版本太旧")).toBeVisible();
});

test.describe("in WeChat", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 12) Chrome/107 MicroMessenger/8.0" });
  test("what cannot be saved or copied is shown", async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    await open(page, { rules: example("wythoff"), view: "solve" });
    for (const [button, text] of [
      ["Save", example("wythoff")],
      ["Copy link", page.url()],
    ]) {
      await page.getByRole("button", { name: button, exact: true }).click();
      await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(text);
      await page.getByRole("button", { name: "Close" }).click();
    }
  });
});
