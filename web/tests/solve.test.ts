import {
  choose,
  example,
  exampleMenu,
  expect,
  link,
  native,
  open,
  saved,
  settled,
  square,
  test,
} from "./support";

const wythoff = { view: "solve", rules: example("wythoff"), position: "11 8" };
const finding = (page) => page.locator(".finding");

test("it opens on a proved example", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Solve" }).click();
  await expect(finding(page)).toContainText("Zeckendorf");
  await expect(page.locator(".verdict")).toContainText("The player to move wins.");
  await expect(page.locator(".moves b")).toHaveText(["(7, 4)"]);
});

test("a mistake is underlined, and no result stands until it is mended", async ({ page }) => {
  await open(page, wythoff);
  await page.locator(".cm-content").fill("position n\n# 𝑥\ntake (k) for k in 1..limt");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("limt");
  await expect(page.locator(".source .failure")).toContainText("Line 3: unknown name 'limt'");
  await expect(finding(page)).toHaveCount(0);
  await page.locator(".cm-content").fill("position n\ntake (k) for k in 1..4");
  await expect(page.locator(".fresh .finding")).toContainText("n % 5 == 0");
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
});

test("pointing at a square shows its moves, and a click makes it the position", async ({
  page,
}) => {
  await open(page, wythoff);
  await square(page, 4, 6).hover();
  await expect(page.locator(".readout")).toHaveText("(4, 6)The player to move wins.→ (3, 5)");
  await square(page, 3, 5).click();
  await expect(page.getByLabel("Position: a, b")).toHaveValue("3 5");
  await expect(page.locator(".verdict")).toContainText("loses");
  await page.goBack();
  await expect(page.getByLabel("Position: a, b")).toHaveValue("11 8");
  await settled(page);
  expect((await saved(page, "SVG")).match(/<circle/g)).toHaveLength(13);
});

test("the menu shows families, values, claims and require", async ({ page }) => {
  await open(page, wythoff);
  await choose(page, "One theorem for every parameter");
  await expect(finding(page)).toContainText("For every natural number k");
  await choose(page, "A formula for Grundy values");
  await expect(page.getByText("The first values: 0, 1, 2, 4, 3, 5, 6, 8, 7")).toBeVisible();
  await choose(page, "A claim and its counterexample");
  await expect(finding(page)).toContainText("The least counterexample is (2, 4).");
  await choose(page, "Positions that cannot occur");
  await expect(finding(page)).toContainText("a == b + 1");
  await expect(square(page, 2, 5)).toHaveAttribute("aria-label", /no such position/);
});

test("every entry of the menu opens on a position that is answered", async ({ page }) => {
  await open(page, wythoff);
  await exampleMenu(page).click();
  const titles = await page.locator(".entries button").allTextContents();
  await exampleMenu(page).click();
  expect(titles).toEqual(
    expect.arrayContaining(["From rules to a formula", "Kayles", "graph:FILE"]),
  );
  for (const title of titles) {
    await choose(page, title);
    await expect(page.locator(".position .fresh .verdict"), title).toBeVisible();
    await page.getByRole("button", { name: "Picture" }).click();
    await expect(page.locator(".fresh .picture"), title).toBeVisible();
  }
});

test("the program is the native one, with its layout", async ({ page }) => {
  await open(page, wythoff);
  await choose(page, "A program for a judge");
  const words = ["emit", "rules.game", "--input", "T {n m}[T]", "--say", "first,second"];
  expect(await saved(page, "solution.cpp")).toBe(
    native(words, { "rules.game": example("bash") }).stdout,
  );
});

for (const game of [{}, { source: "catalogue", game: "wythoff" }]) {
  test(`the proof file of ${game.game ?? "rules"} holds natively and here, unless changed`, async ({
    page,
  }) => {
    await open(page, { ...wythoff, ...game });
    await page.getByText("proof file").first().click();
    const proof = await saved(page, "Save the proof");
    expect(native(["verify", "saved.proof"], { "saved.proof": proof }).status).toBe(0);
    const check = (text: string) =>
      page
        .getByLabel("Check a proof file")
        .setInputFiles({ name: "a.proof", mimeType: "text/plain", buffer: Buffer.from(text) });
    await check(proof);
    await expect(page.locator(".checked")).toContainText("The proof holds.");
    await check(proof.replace("1..", "2.."));
    await expect(page.locator(".checked")).toContainText("The proof does not hold");
    await check("hello");
    await expect(page.locator(".pattern .failure:not(p)")).toBeVisible();
    await expect(page.locator(".checked")).toHaveCount(0);
  });
}

test("a conjecture is called one, and answers only if it is accepted", async ({ page }) => {
  await open(page, {
    view: "solve",
    rules: example("largest"),
    position: "10^30 10^30 4 5 6 7 8 9 10",
    tab: "program",
  });
  await expect(finding(page).locator(".standing")).toHaveText("Conjecture, not proved");
  await expect(page.locator(".position .failure")).toBeVisible();
  await page.getByLabel("Accept a conjecture").check();
  await expect(page.locator(".verdict")).toHaveText(/loses.*Conjecture, not proved/);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.locator(".status")).toContainText("Conjecture, not proved");
  await page.getByRole("button", { name: "()", exact: true }).click();
  await expect(page.locator(".fresh .verdict")).not.toContainText("Conjecture");
  await expect(page.locator(".fresh .status")).not.toContainText("Conjecture");
});

test("a theorem about one heap says so beside a position of several", async ({ page }) => {
  await open(page, { view: "solve", source: "catalogue", game: "尼姆", position: "1 2 3" });
  await expect(page.locator(".page")).toContainText("Bouton");
  await expect(page.locator(".pattern")).toContainText("This is about one heap.");
  await page.getByText("proof file").first().click();
  await page.getByLabel("Count of heaps").fill("3");
  await expect(finding(page)).toContainText("xor");
  await expect(page.locator(".pattern")).not.toContainText("one heap");
});

test("typing goes on where it was when the editor arrives", async ({ page }) => {
  const held = [];
  await page.route("**/codemirror-*.js", (route) => held.push(route));
  await open(page, { view: "solve", rules: "position n\n" });
  await page.locator("textarea").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("take (k) ");
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.locator("textarea")).toHaveCount(0);
  await page.keyboard.type("for k in 1..3");
  await expect(page.locator(".cm-line")).toHaveText(["position n", "take (k) for k in 1..3"]);
});

test("a mistake among a graph's edges is underlined", async ({ page }) => {
  await open(page, { view: "solve", source: "catalogue", game: "graph", rules: "1 0\n2 x\n" });
  await expect(page.locator(".cm-lintRange-error")).toContainText("x");
  await expect(page.locator(".source .failure")).toContainText("Line 2: ");
});

test("a game that splits is played from the list of moves", async ({ page }) => {
  await open(page, { view: "solve", rules: example("grundy"), position: "5", tab: "play" });
  await page
    .getByRole("group", { name: "Moves" })
    .getByRole("button", { name: /1 and 4/ })
    .click();
  await expect(page.locator(".status")).toContainText("boyi played");
  await expect(page.locator(".heap b")).toHaveText(["1", "1", "3"]);
});

test("a huge answer is abridged on the page, and whole in its file", async ({ page }) => {
  await open(page, { view: "solve", source: "catalogue", game: "bash:3", position: "10^100000+1" });
  await expect(page.locator(".moves b")).toContainText("(100001 digits)");
  expect(JSON.parse(await saved(page, "JSON")).moves[0].to).toEqual([["1" + "0".repeat(100000)]]);
});

const endless = { view: "solve", source: "catalogue", game: "officers", position: "10^12" };

test("an edit cancels the work in hand", async ({ page }) => {
  await page.goto(link({ ...endless, seconds: 600 }));
  await expect(page.locator(".fresh .picture")).toBeVisible();
  await expect(page.locator(".position [aria-busy=true]")).toBeVisible();
  const ended = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  await page.getByLabel("A game of the catalogue").fill("nim");
  await ended;
  await expect(page.locator(".verdict")).toContainText("wins");
});

test("running out of time or memory gives a message, and loses nothing", async ({ page }) => {
  await open(page, { ...endless, seconds: 1 });
  await expect(page.locator(".position .failure")).toContainText("“Time limit” goes further");
  const rules = "position n\ntake (k) for k in squares";
  await open(page, { view: "solve", rules, position: "10^8", megabytes: 16 });
  await expect(page.locator(".position .failure")).toContainText("“Memory limit” goes further");
  await expect(page.locator(".cm-line")).toHaveText(rules.split("\n"));
  await page.getByLabel("Position: one number or several").fill("5");
  await expect(page.locator(".verdict")).toContainText("loses");
});

test("a worker that never answers is replaced", async ({ page }) => {
  await page.route("**/worker-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  await page.goto(link({ ...wythoff, seconds: 1 }));
  await expect(page.locator(".source .failure")).toContainText("The time ran out");
  await page.unrouteAll();
  await page.getByLabel("Time limit").selectOption("30");
  await expect(finding(page)).toContainText("Zeckendorf");
});

test("an engine that fails to load says so, and can be tried again", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await open(page, wythoff);
  await expect(page.locator(".source .failure")).toContainText("The engine could not be loaded");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(finding(page)).toContainText("Zeckendorf");
  await expect(page.locator(".verdict")).toBeVisible();
});
