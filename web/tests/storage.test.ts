// Typed work is never lost: not to a closed tab, the back button, another game or another tab.
import { readFileSync } from "node:fs";
import { choose, example, expect, open, root, ruleLines, test, typeRules } from "./support";

const mine = ["# mine", "position n", "take (d) for d in {1, 3, 4}"];
const sample = JSON.parse(readFileSync(`${root}/web/tests/samples/storage-1.json`, "utf8"));

const view = (page, name: string) => page.getByRole("button", { name, exact: true }).click();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function typeMine(page) {
  await page.goto("./");
  await view(page, "Solve");
  await typeRules(page, mine.join("\n"));
}

async function preload(page, entries: Record<string, string>) {
  await page.goto("notices.txt");
  await page.evaluate((all) => Object.assign(localStorage, all), entries);
}

async function drafts(page) {
  await page.getByText(/^(Your drafts|我的草稿)/).click();
  return page.locator(".draft");
}

test("the plain address opens the draft, in the chosen language and theme", async ({
  page,
  context,
}) => {
  await typeMine(page);
  await page.getByLabel("Position: one number or several").fill("7");
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.getByRole("button", { name: "中文" }).click();
  await page.close();
  const next = await context.newPage();
  await next.goto("./");
  await expect(ruleLines(next)).toHaveText(mine);
  await expect(next.locator(".verdict strong")).toHaveClass("second");
  await expect(next.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(next.locator("html")).toHaveAttribute("lang", "zh-CN");
});

test("a reader who left in Learn comes back to it, and finds the draft in Solve", async ({
  page,
}) => {
  await typeMine(page);
  await view(page, "Learn");
  await page.goto("./");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The counting game");
  await view(page, "Solve");
  await expect(ruleLines(page)).toHaveText(mine);
});

test("Back and then Solve gives the game as it was last typed", async ({ page }) => {
  await typeMine(page);
  await page.goBack();
  await view(page, "Solve");
  await expect(ruleLines(page)).toHaveText(mine);

  await view(page, "Learn");
  await view(page, "Solve");
  await typeRules(page, "position later");
  await page.goBack();
  await view(page, "Solve");
  await expect(ruleLines(page)).toHaveText(["position later"]);
});

test("editing an example or a shared link leaves the draft as it is", async ({ page }) => {
  await typeMine(page);
  await page.locator(".cm-content").pressSequentially(" # more");
  await choose(page, "Kayles");
  await typeRules(page, "# from the example");
  await open(page, { view: "solve", rules: example("half") });
  await typeRules(page, "# from the link");
  const list = await drafts(page);
  await expect(list).toHaveText([/from the link/, /from the example/, /mine.*# more/]);
  await list.last().click();
  await expect(ruleLines(page).first()).toHaveText("# mine");
});

test("a draft is deleted only when that is confirmed", async ({ page }) => {
  await typeMine(page);
  const list = await drafts(page);
  page.once("dialog", (dialog) => dialog.dismiss());
  await page.getByRole("button", { name: "Delete this draft" }).click();
  await expect(list).toHaveCount(1);
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Delete this draft" }).click();
  await expect(list).toHaveCount(0);
  expect(JSON.stringify(await stored(page))).not.toContain("mine");
});

test("two tabs that change one draft keep a draft each", async ({ page, context }) => {
  await typeMine(page);
  const other = await context.newPage();
  await other.goto("./");
  await expect(ruleLines(other)).toHaveText(mine);
  for (const round of [1, 2]) {
    await typeRules(page, `# first tab ${round}`);
    await expect(other.locator(".drafts")).toContainText(`first tab ${round}`);
    await typeRules(other, `# second tab ${round}`);
    await expect(page.locator(".drafts")).toContainText(`second tab ${round}`);
  }
  await expect(await drafts(page)).toHaveText([/second tab 2/, /first tab 2/]);
  await expect(ruleLines(page)).toHaveText(["# first tab 2"]);
});

test("storage of version 1 still opens", async ({ page }) => {
  await preload(page, sample);
  await page.goto("./");
  await expect(ruleLines(page).first()).toHaveText("# 巴什博弈");
  await expect(page.locator(".finding.proved")).toContainText("n % (m + 1) == 0");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByRole("button", { name: "EN", exact: true }).click();
  await view(page, "Program");
  await expect(page.getByLabel("Input layout")).toHaveValue("T {n m}[T]");
  await (await drafts(page)).last().click();
  await expect(page.getByLabel("Last mover loses")).toBeChecked();
  await expect(page.locator(".verdict")).toContainText("loses");
});

test("damaged entries, and those of a later version, are left as they are", async ({ page }) => {
  const strange = {
    "boyi.1.theme": "purple",
    "boyi.1.draft.cut": '{"time":"2026-12-29T09:30:00.000Z","fields":{"rules":"posi',
    "boyi.1.draft.null": "null",
    "boyi.1.draft.type": '{"time":"2026-12-29T09:30:00.000Z","fields":{"rules":5}}',
    "boyi.1.draft.time": '{"time":"never","fields":{}}',
    "boyi.2.draft.new": "of another shape",
  };
  await preload(page, strange);
  await typeMine(page);
  await page.goto("./");
  await expect(ruleLines(page)).toHaveText(mine);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(await drafts(page)).toHaveCount(1);
  await expect(page.getByText("Drafts that cannot be read")).toContainText(": 4.");
  expect(await stored(page)).toMatchObject(strange);
});

test("refused storage gets a message, and the tab still keeps the game", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await typeMine(page);
  await expect(page.locator(".trouble")).toContainText("this draft is not being kept");
  await page.goBack();
  await view(page, "Solve");
  await expect(ruleLines(page)).toHaveText(mine);
  await page.reload();
  await expect(ruleLines(page)).toHaveText(mine);
});

test("full storage gets a message, keeps what it has, and recovers", async ({ page }) => {
  await typeMine(page);
  await page.evaluate(() => {
    localStorage.filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler += "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  const longer = [...mine, "# a line for which there is no room"].join("\n");
  await typeRules(page, longer);
  await expect(page.locator(".trouble")).toContainText("this draft is not being kept");
  await expect(await drafts(page)).toHaveText([/# mine.*\{1, 3, 4\}[^#]*$/]);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await typeRules(page, `${longer}, until now`);
  await expect(page.locator(".trouble")).toHaveCount(0);
  await page.goto("./");
  await expect(ruleLines(page).last()).toContainText("until now");
});

test("progress of version 1 still opens", async ({ page }) => {
  await preload(page, sample);
  await open(page, { lesson: "bash", language: "en" });
  await expect(page.locator(".hunt .filled")).toHaveText(["4", "16"]);
  await expect(page.getByRole("button", { name: "Bash Passed" })).toBeVisible();
});

test("progress that cannot be kept gets a message, and a damaged entry stays", async ({ page }) => {
  await preload(page, { "boyi.1.lesson.bash": "{" });
  await open(page, { lesson: "bash", probe: "8" });
  await expect(page.locator(".hunt .filled")).toHaveText(["8"]);
  await expect(page.getByRole("alert")).toContainText("your progress lasts only");
  expect((await stored(page))["boyi.1.lesson.bash"]).toBe("{");
});

test("a game is kept under its name, which an example does not take over", async ({ page }) => {
  await typeMine(page);
  await page.getByLabel("Keep this game under a name").fill("HDU <1846>");
  await choose(page, "Kayles");
  await expect(page.getByLabel("Keep this game under a name")).toHaveValue("");
  await (await drafts(page)).filter({ hasText: "HDU <1846>" }).click();
  await expect(ruleLines(page)).toHaveText(mine);
});
