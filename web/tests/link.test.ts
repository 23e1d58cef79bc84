import { readFileSync } from "node:fs";
import { choose, example, expect, link, open, root, ruleLines, settled, test } from "./support";

test("a link of version 1 still opens", async ({ page }) => {
  await page.goto(readFileSync(`${root}/tests/samples/page-1.link`, "utf8").trim());
  await expect(page.locator(".cm-line").first()).toHaveText("# 巴什博弈");
  await expect(page.locator(".finding")).toContainText("n % (m + 1) == 0");
  await expect(page.locator(".status")).toContainText("boyi played: take 1.");
  await expect(page.locator(".heap b")).toHaveText("8");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("the address follows each edit, so a reload and the back button work", async ({ page }) => {
  await open(page, { view: "solve", rules: example("half") });
  await page.locator(".cm-content").fill("position n\ntake (2) # 两颗");
  await choose(page, "Kayles");
  await expect(page.locator(".cm-content")).toContainText("Kayles");
  await page.goBack();
  await expect(page.locator(".cm-content")).toContainText("两颗");
  await page.reload();
  await expect(page.locator(".cm-content")).toContainText("两颗");
});

test("a faulty link gets a message, and a page that works", async ({ page }) => {
  const faults: [string, string][] = [
    [link({ view: "solve", rules: example("wythoff") }).slice(0, -9), "damaged"],
    ["./#1.%%%", "damaged"],
    ["./#1._w", "damaged"],
    ["./#nonsense", "damaged"],
    [link([]), "damaged"],
    [link({ rules: 5 }), "damaged"],
    [link({ lesson: "chess" }), "damaged"],
    [link({ side: 1e9 }), "damaged"],
    [link({ constructor: "x" }), "damaged"],
    [link({ lessonMoves: [{ part: -1, to: [["1"]] }] }), "damaged"],
    [link({ lessonMoves: [{ part: 0, to: [[1]] }] }), "damaged"],
    [link({ rules: "#".repeat(100_000) }), "too long"],
    ["./#2.e30", "newer version"],
  ];
  for (const [address, message] of faults) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(page.getByRole("alert"), address.slice(0, 80)).toContainText(message);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("The counting game");
  }
});

test("after a faulty link is pasted, Copy link gives what is on screen", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const lines = ["position n", "take (2)"];
  const cutOff = link({ view: "solve", rules: example("wythoff") }).slice(0, -9);
  for (const faulty of [cutOff, "./#2.e30"]) {
    await open(page, { view: "solve", rules: lines.join("\n") });
    await page.goto(faulty);
    await expect(page.getByRole("alert")).toContainText("it was not opened");
    await page.getByRole("button", { name: "Copy link" }).click();
    await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    if (faulty === cutOff) expect(page.url()).toBe(copied);
    await page.goto("about:blank");
    await page.goto(copied);
    await expect(ruleLines(page)).toHaveText(lines);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("moves against the rules in a link are refused", async ({ page }) => {
  for (const move of [
    { part: 0, to: [["9"]] },
    { part: 7, to: [["1"]] },
    { part: 0, to: [[]] },
  ]) {
    await open(page, { lessonMoves: [move] });
    await expect(page.locator(".game .failure")).toBeVisible();
    await page.getByRole("button", { name: "New game" }).click();
    await expect(page.locator(".status")).toContainText("Your move");
  }
});

test("text too long for a link still works, and survives a reload", async ({ page }) => {
  await open(page, { view: "solve", rules: "position n" });
  await page
    .locator(".cm-content")
    .fill(`position n\ntake (k) for k in 1..6\n#${"x".repeat(70_000)}`);
  await expect(page.getByRole("alert")).toContainText("too long for a link");
  await page.reload();
  await expect(page.locator(".finding")).toContainText("n % 7 == 0");
  await expect(page.getByRole("alert")).toContainText("too long for a link");
});

test("markup in any text stays text", async ({ page }) => {
  const markup = "<b id=injected>{0}$&</b>";
  const texts = {
    claim: markup,
    position: markup,
    sayFirst: markup,
    tab: "program",
    view: "solve",
  };
  await open(page, { ...texts, rules: `# ${markup}\nposition n\ntake (1)` });
  await expect(page.locator(".pattern .failure")).toContainText(markup);
  await expect(page.getByRole("group", { name: "Program", exact: true })).toContainText(markup);
  await expect(page.locator("#injected")).toHaveCount(0);
  await page.locator(".cm-content").fill(markup);
  await settled(page);
  await expect(page.locator(".source .failure")).toContainText(markup);
  await expect(page.locator("#injected")).toHaveCount(0);
});

test("a link opens with the punctuation that a chat program leaves on it", async ({ page }) => {
  for (const end of [".", ")", "。", "）。", "]"]) {
    await page.goto("about:blank");
    await page.goto(link({ lesson: "nim" }) + end);
    await expect(page.getByRole("heading", { level: 1 }), end).toHaveText("The game of Nim");
  }
});

test("Back undoes neither the language nor the theme", async ({ page }) => {
  await open(page, { language: "en", theme: "light" });
  await page.getByRole("button", { name: "Bash", exact: false }).first().click();
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.getByRole("button", { name: "中文" }).click();
  await page.goBack();
  for (let loads = 0; loads < 2; loads++) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("报数游戏");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await page.reload();
  }
});
