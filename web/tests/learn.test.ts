import { expect, link, open, settled, square, test } from "./support";

const status = (page) => page.locator(".status");
const yourTurn = (page) => expect(status(page)).toContainText(/Your move|win/);

/** Plays to the end, tapping whatever `choose` finds. */
async function playOut(page, choose) {
  for (await yourTurn(page); (await status(page).textContent()).includes("Your move");) {
    const before = page.url();
    await choose();
    await expect.poll(() => page.url()).not.toBe(before);
    await settled(page);
    await yourTurn(page);
    await settled(page);
  }
}

test("the first lesson can be read before the engine has loaded", async ({ page }) => {
  const held = [];
  await page.route("**/*.wasm", (route) => held.push(route));
  await page.goto("./");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The counting game");
  await expect(page.getByText("Whoever says 21 wins.")).toBeVisible();
  await expect(page.locator(".game .square")).toHaveCount(22);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByText("Proved")).toHaveCount(0);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.locator(".statement")).toContainText("(21 − n) mod 4 = 0");
  await expect(page.locator(".formula")).toHaveText("(21 - n) % 4 == 0");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a tap that is no move says why", async ({ page }) => {
  await open(page, { lesson: "bash" });
  await page.locator(".game .counter").nth(14).click({ force: true });
  await expect(status(page)).toContainText(
    "That would take 5 counters, and a turn takes 3 at most.",
  );
  await open(page, { lesson: "count" });
  await page
    .locator(".game")
    .getByRole("gridcell", { name: "7", exact: true })
    .click({ force: true });
  await expect(status(page)).toContainText("you would say 7 numbers");
});

test("a loss names the winner's stops, and offers the other side", async ({ page }) => {
  await open(page, { lesson: "count", lessonStart: "9" });
  await playOut(page, () => page.locator(".game .square.legal").first().click());
  await expect(status(page)).toContainText("boyi stopped on 13, 17, 21.");
  await page.getByRole("button", { name: "Swap sides" }).click();
  await expect(status(page)).toContainText("boyi played");
});

test("an answer is drawn on the board, with every winning move", async ({ page }) => {
  await open(page, { lesson: "wythoff", probe: "5 8" });
  await expect(page.locator(".probe .arrow")).toHaveCount(2);
  const labels = await page
    .locator(".probe .hinted")
    .evaluateAll((all) => all.map((one) => one.ariaLabel));
  expect(labels).toEqual(["(4, 7)", "(5, 3)"]);
  await open(page, { lesson: "nim", probe: "3 5 7" });
  await expect(page.locator(".probe .hinted")).toHaveCount(3);
  await expect(page.locator(".probe .aim")).toHaveText(["3 → 2", "5 → 4", "7 → 6"]);
});

test("on a phone the queen moves at the second tap", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await open(page, { lesson: "wythoff" });
  await square(page, 8, 9).click();
  await square(page, 5, 3).click();
  await expect(status(page)).toContainText("Tap (5, 3) again");
  await expect(square(page, 11, 9)).toHaveAttribute("aria-label", "(11, 9), the queen");
  await square(page, 5, 3).click();
  await expect(status(page)).toContainText("boyi played");
});

test("what was found outlasts a new game and a reload, and two tabs add to it", async ({
  page,
  context,
}) => {
  await open(page, { lesson: "bash", probe: "8" });
  const other = await context.newPage();
  await open(other, { lesson: "bash", probe: "12" });
  await page.getByLabel("Position", { exact: true }).fill("4");
  await expect(page.locator(".hunt .filled")).toHaveText(["4", "8", "12"]);
  await open(page, { lesson: "bash" });
  await expect(page.locator(".hunt .filled")).toHaveText(["4", "8", "12"]);
  await open(page, { lesson: "bash", most: 5 });
  await expect(page.locator(".hunt .filled")).toHaveCount(0);
});

test("a table is filled by hand, and each wrong answer has its reason", async ({ page }) => {
  const answer = (name: string) =>
    page.locator(".fill").getByRole("button", { name, exact: true }).click();
  const feedback = page.locator(".fill .feedback");
  await open(page, { lesson: "grundy" });
  for (const value of "001") await answer(value);
  await answer("0");
  await expect(feedback).toHaveText(/^0 is not missing: the move to [01] reaches/);
  await answer("2");
  await expect(feedback).toHaveText("2 is missing, but so is a smaller value.");
  for (const value of "1200112") await answer(value);
  await expect(page.locator(".cells b")).toHaveText([..."0011200112"]);

  await open(page, { lesson: "positions" });
  for (const word of ["Losing", "Winning", "Winning"]) await answer(word);
  await expect(page.locator(".fill .wrong")).toContainText(
    "Every move from 2 hands your opponent a winning",
  );
});

test("a lost game says where it was lost, and can be taken back", async ({ page }) => {
  await open(page, { lesson: "bash", lessonStart: "6" });
  await playOut(page, () => page.locator(".game .counter.legal").last().click());
  await expect(status(page)).toContainText("boyi wins.");
  await expect(status(page)).toContainText("slipped away at 6. The right move was: take 2.");
  await page.reload();
  await expect(status(page)).toContainText("boyi wins.");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.locator(".game .heap b")).toHaveText("4");
});

test("a tap on the lesson's own tab leaves its game as it is", async ({ page }) => {
  await open(page, { lesson: "bash", probe: "77" });
  await page.locator(".game .counter.legal").last().click();
  await expect(status(page)).toContainText("boyi played: take 2.");
  const address = page.url();
  await page
    .getByRole("navigation", { name: "Lessons" })
    .getByRole("button", { name: "Bash" })
    .click();
  await expect(page.locator(".game .heap b")).toHaveText("16");
  expect(page.url()).toBe(address);
});

test("Back restores a game that a change of its settings ended", async ({ page }) => {
  await open(page, { lesson: "bash" });
  await page.locator(".game .counter.legal").last().click();
  await expect(page.locator(".game .heap b")).toHaveText("16");
  await page.getByLabel("Most in a turn").press("ArrowDown");
  await expect(page.locator(".game .heap b")).toHaveText("19");
  await page.goBack();
  await expect(page.locator(".game .heap b")).toHaveText("16");
});

test("the queen moves by keyboard, and only as the rules allow", async ({ page }) => {
  await open(page, { lesson: "wythoff" });
  await page.getByRole("button", { name: "Hint" }).focus();
  await page.keyboard.press("Shift+Tab");
  await expect(square(page, 11, 9)).toBeFocused();
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  expect(page.url()).toContain(link({ lesson: "wythoff" }).slice(2));
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("boyi played");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(square(page, 11, 9)).toHaveAttribute("aria-label", "(11, 9), the queen");
});

test("Wythoff's lesson builds the pairs, shows the facts, and catches the double", async ({
  page,
}) => {
  await open(page, { lesson: "wythoff" });
  for (let i = 0; i < 3; i++) await page.getByRole("button", { name: "Next pair" }).click();
  await expect(
    page.getByText("Pair 4: the least unused number is 6, and 6 + 4 = 10."),
  ).toBeVisible();

  await page.getByRole("button", { name: /no move reaches another/ }).click();
  await expect(page.locator(".four-facts .lit")).toHaveCount(1 + 10 + 6 + 6);
  await expect(page.locator(".lit .mark")).toHaveCount(1);
  await page.locator('.four-facts [data-at="5,8"]').click();
  await expect(page.locator(".four-facts [role=status]")).toContainText("not a losing one");
  await page.getByRole("button", { name: /From any other square/ }).click();
  await expect(page.locator(".four-facts .arrow")).toHaveCount(1);

  await expect(page.locator(".figures dd")).toHaveText(["165580140", "165580141"]);
  await page.getByRole("button", { name: "102334154" }).click();
  await expect(page.getByText("Here they agree.")).toBeVisible();
});

test("any position is answered exactly, and can be played", async ({ page }) => {
  await open(page, { lesson: "bash" });
  await page.getByLabel("Position", { exact: true }).fill("10^30+2");
  await expect(page.locator(".moves b")).toHaveText("1" + "0".repeat(30));
  await page.getByRole("button", { name: "Play from here" }).click();
  await page.getByLabel("Type a move").fill("4");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("take 1 to 3");
  await page.getByLabel("Type a move").fill("take 1");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("boyi played: take 1.");
  await expect(page.locator(".game .heap b")).toHaveText("1" + "0".repeat(30));
});

test("a move that no counter offers can be typed, and the lesson's board comes back", async ({
  page,
}) => {
  await open(page, { lesson: "nim", lessonStart: "50 50 50 50 7" });
  await page.getByLabel("Type a move").fill("take 7 from heap 5");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("boyi played");
  await page.getByRole("button", { name: "Back to the lesson’s board" }).click();
  await expect(page.locator(".game .heap b")).toHaveText(["3", "5", "7"]);
});

test("two equal heaps are a find in the lesson on Nim", async ({ page }) => {
  await open(page, { lesson: "nim", probe: "3 3" });
  await expect(page.locator(".hunt .filled")).toHaveText(["(0, 3, 3)"]);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });
  test("the page is Chinese until English is chosen", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("报数游戏");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
    await page.getByRole("button", { name: "EN" }).click();
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("The counting game");
  });
});

test("an exercise counts once, and only if it was right at the first try", async ({ page }) => {
  await page.addInitScript(() => (Math.random = () => 0)); // So the heap is 5.
  await open(page, { lesson: "bash" });
  const counters = page.locator(".exercises .legal");
  await counters.first().click();
  await expect(page.locator(".wrong")).toContainText("If you take 3, boyi will take 2, and win.");
  for (const solved of [0, 1, 2]) {
    await counters.last().click();
    await expect(page.locator(".right")).toContainText("take 1");
    await expect(page.locator(".tally")).toContainText(`first try: ${solved}.`);
    await page.getByRole("button", { name: "Another one" }).click();
  }
  await expect(page.locator(".tally")).toContainText("first try: 2.");
});
