// The pictures of the READMEs: scripts/web screenshot
import { example, open, root, test } from "./support";

test.use({ viewport: { width: 1280, height: 1000 } });

for (const [language, file] of [
  ["en", "page.png"],
  ["zh", "page.zh-CN.png"],
]) {
  test(file, async ({ page }) => {
    await open(page, { view: "solve", language, rules: example("wythoff"), position: "11 8" });
    await page.locator(".cm-editor").waitFor();
    await page.locator("footer").evaluate((footer) => footer.remove());
    await page.screenshot({ path: `${root}/docs/${file}`, fullPage: true, animations: "disabled" });
  });
}
