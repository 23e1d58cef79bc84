// The rules' card: its boxes, its files, its menu and its undo.
import {
  choose,
  example,
  exampleMenu,
  expect,
  link,
  native,
  open,
  ruleLines,
  saved,
  test,
  typeRules,
} from "./support";

const bash = ["position n", "take (k) for k in 1..3"];
const solve = { view: "solve", rules: bash.join("\n"), position: "5" };
const misereBox = (page) => page.getByLabel("Last mover loses");
const openFile = (page, name: string, buffer: Buffer) =>
  page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer });
const winnerOf = (rules: string, position: string) =>
  JSON.parse(native(["solve", "saved.game", position, "--json"], { "saved.game": rules }).stdout)
    .winner;

test("the box agrees with the rules, however the line is written", async ({ page }) => {
  await open(page, solve);
  const lines = [
    ["last mover loses", true],
    ["# last mover loses", false],
    ["\tlast  mover\u3000loses ＃ 最后取者输", true],
    ["last mover wins", false],
  ] as const;
  for (const [line, isMisere] of lines) {
    await typeRules(page, [...bash, line].join("\n"));
    await expect(page.locator(".finding")).toContainText(isMisere ? "n % 4 == 1" : "n % 4 == 0");
    await expect(misereBox(page)).toBeChecked({ checked: isMisere });
  }
  await choose(page, "Take three, or double");
  await expect(page.getByLabel("Endless play draws")).toBeChecked();
});

test("the box rewrites its line and keeps a comment, and undo takes that back", async ({
  page,
}) => {
  await open(page, { ...solve, rules: ["last mover loses # mine", ...bash].join("\n") });
  await expect(ruleLines(page)).toHaveCount(3);
  await misereBox(page).uncheck();
  await expect(ruleLines(page)).toHaveText(["# mine", ...bash]);
  await expect(page.locator(".verdict")).toContainText("wins");
  await page.locator(".cm-content").press("Control+z");
  await expect(misereBox(page)).toBeChecked();

  await typeRules(page, ["last mover wins", ...bash].join("\n"));
  await misereBox(page).check();
  await expect(ruleLines(page)).toHaveText([...bash, "last mover loses", ""]);
});

test("the saved file is the game on screen, with its boxes", async ({ page }) => {
  await open(page, solve);
  expect(winnerOf(await saved(page, "Save"), "5")).toBe("first");
  await misereBox(page).check();
  expect(winnerOf(await saved(page, "Save"), "5")).toBe("second");

  await open(page, { ...solve, rules: "position n\nmove (1 - n)" });
  await page.getByLabel("Endless play draws").check();
  expect(winnerOf(await saved(page, "Save"), "1")).toBe("draw");

  await open(page, { ...solve, misere: true });
  await expect(misereBox(page)).toBeChecked();
  expect(winnerOf(await saved(page, "Save"), "5")).toBe("second");
});

test("a graph says that its file lacks the boxes", async ({ page }) => {
  await open(page, { view: "solve", source: "catalogue", game: "graph", rules: "1 0\n" });
  await misereBox(page).check();
  await expect(page.locator(".source")).toContainText("A file of edges cannot say");
  expect(await saved(page, "Save")).toBe("1 0\n");
});

test("a rule file opens, however it was saved", async ({ page }) => {
  const lines = ["# 博弈", ...bash];
  const text = lines.join("\r\n");
  const files = {
    "saved here": Buffer.from(lines.join("\n")),
    "UTF-8 with a mark": Buffer.from(`\uFEFF${text}`),
    "UTF-16": Buffer.from(`\uFEFF${text}`, "utf16le"),
    "UTF-16, big end first": Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
    "CR alone": Buffer.from(lines.join("\r")),
    GBK: Buffer.from(text.replace("博弈", "\xB2\xA9\xDE\xC4"), "latin1"),
  };
  await open(page, { ...solve, rules: "position mine" });
  for (const [name, buffer] of Object.entries(files)) {
    await openFile(page, `${name}.game`, buffer);
    await expect(page.locator(".finding"), name).toContainText("n % 4 == 0");
    expect(await saved(page, "Save"), name).toBe(`${lines.join("\n")}\n`);
    await page.goBack();
    await expect(ruleLines(page)).toHaveText(["position mine"]);
  }
});

test("a file that is too large is refused, and the rules stay", async ({ page }) => {
  await open(page, solve);
  await openFile(page, "film.game", Buffer.alloc(3_000_000, "#"));
  await expect(page.getByRole("alert")).toContainText("film.game is larger than 1 MB");
  await expect(ruleLines(page)).toHaveText(bash);
});

test("beside a graph, a file of edges opens as edges and a rule file as rules", async ({
  page,
}) => {
  await open(page, { view: "solve", source: "catalogue", game: "graph", rules: "1 0\n" });
  await openFile(page, "edges.txt", Buffer.from("2 1\r\n1 0\r\n"));
  await expect(page.getByRole("textbox", { name: "Edges" })).toContainText("2 1");
  await openFile(page, "rules.game", Buffer.from(solve.rules));
  await expect(page.locator(".finding")).toContainText("n % 4 == 0");
});

test("the arrow keys browse the examples, and only Enter opens one", async ({ page }) => {
  await open(page, solve);
  await exampleMenu(page).focus();
  const entries = page.locator(".entries button");
  await page.keyboard.press("ArrowDown");
  await expect(entries.first()).toBeVisible();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"])
    await page.keyboard.press(key);
  await expect(entries.nth(1)).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(exampleMenu(page)).toBeFocused();
  await expect(entries).toHaveCount(0);
  await expect(ruleLines(page)).toHaveText(bash);

  await page.keyboard.press("Enter");
  await expect(entries.first()).toBeVisible();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".finding")).toContainText("Zeckendorf");
});

test("undo takes back typing, and never the opening of a game", async ({ page }) => {
  const undoLeaves = async (lines: string[]) => {
    await expect(ruleLines(page)).toHaveText(lines);
    await page.locator(".cm-content").press("Control+End");
    await page.keyboard.type("#");
    await expect(ruleLines(page).last()).toHaveText(/#$/);
    for (let i = 0; i < 3; i++) await page.keyboard.press("Control+z");
    await expect(ruleLines(page)).toHaveText(lines);
  };
  await open(page, solve);
  await undoLeaves(bash);
  await choose(page, "Kayles");
  await undoLeaves(example("kayles").split("\n"));
  await page.goBack();
  await undoLeaves(bash);
  await page.goto(link({ ...solve, rules: "position pasted" }));
  await undoLeaves(["position pasted"]);
});
