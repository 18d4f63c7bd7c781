// Nothing that a person made is lost.
import { go, gone, holds, otherTab, packed, press, setRule, shows, unfold, visit, visitInBoth, write } from "./site.js";

const [EXPLORE, JUDGE] = ["#1/rogue/explore", "#1/rogue/judge"];
const map = (page) => page.locator("textarea");

visitInBoth("two tabs keep each other's work, and follow it", JUDGE, async (page) => {
  const other = await otherTab(page, EXPLORE);
  await shows(other, "3 of 5 pieces");
  await page.bringToFront();
  await write(page, "print(41)");
  await other.bringToFront();
  await map(other).fill("@$$");
  await setRule(other, "Directions", "4");
  await page.bringToFront();
  await shows(page, "Other rules: Directions 4");
  await page.reload();
  await holds(page, "print(41)");
  await go(page, EXPLORE);
  await holds(page, "@$$");
  await map(page).fill("@$$$");
  await other.bringToFront();
  await shows(other, "3 of 3 pieces");
  await press(other, "Undo");
  await page.bringToFront();
  await holds(page, "@$$");
});

visit("two tabs on one game follow each other's moves", `#1/rogue/play/${packed({ map: "@...$\n" })}`, async (page) => {
  const other = await otherTab(page, new URL(page.url()).hash);
  for (const [turn, tab] of [page, other, page].entries()) {
    await shows(tab, `after ${turn} turn`);
    await tab.keyboard.press("ArrowRight");
  }
  await shows(other, "after 3 turns");
});

visitInBoth("text that is no map is a draft beside the last good map", EXPLORE, async (page) => {
  await map(page).fill("@$$");
  await shows(page, "2 of 2 pieces");
  await map(page).fill("https://example.org/a+b");
  await shows(page, "kept as a draft");
  await go(page, JUDGE);
  await go(page, EXPLORE);
  await page.reload();
  await holds(page, "https://example.org/a+b");
  await shows(page, "2 of 2 pieces");
  await press(page, "Clear");
  await holds(page, "@..\n");
  await press(page, "Undo");
  await press(page, "Back to that map");
  await holds(page, "@..\n");
  await press(page, "Undo");
  await press(page, "Undo");
  await holds(page, "@$$");
});

visit("a link of the page that is dragged by a slip is not taken for a map", EXPLORE, async (page) => {
  await map(page).fill("@$$");
  for (const name of ["Rules", "Licences"]) {
    const link = page.getByRole("link", { name });
    await link.scrollIntoViewIfNeeded();
    const { x, y } = await link.boundingBox();
    await page.mouse.move(x + 5, y + 8);
    await page.mouse.down();
    await page.mouse.move(x - 40, y + 8, { steps: 5 });
    await page.mouse.up();
  }
  await page.reload();
  await holds(page, "@$$");
});

visit("work under a link outlasts its tab, says so, and replaces only what it held", JUDGE, async (page) => {
  await write(page, "print('own')");
  await go(page, EXPLORE);
  await map(page).fill("@$");
  const link = `${JUDGE}/${packed({ entry: { code: "print('sent')", language: "python", function: false } })}`;
  const tab = await otherTab(page, link);
  await shows(tab, "This code came with a link.");
  await write(tab, "print('changed')");
  await tab.close();

  await go(page, JUDGE);
  await holds(page, "print('own')");
  await unfold(page, "Earlier work");
  await page.getByRole("link", { name: "What you changed under a link" }).click();
  await holds(page, "print('changed')");
  await shows(page, "You have changed the link's code");
  await press(page, "As it came");
  await holds(page, "print('sent')");
  await gone(page, "You have changed the link's code");
  await press(page, "Undo");
  await press(page, "Make it my own");
  await page.waitForURL(/judge$/);
  await page.reload();
  await holds(page, "print('changed')");
  await press(page, "Undo");
  await holds(page, "print('own')");
  await go(page, EXPLORE);
  await holds(page, "@$");
});

visitInBoth("what replaces code can be undone after a reload, and an undone text is listed", JUDGE, async (page) => {
  await write(page, "first = 1");
  await page.keyboard.type("23");
  await press(page, "Back to the starter");
  await page.reload();
  await page.locator(".cm-content").press("Control+z");
  await holds(page, "first = 123");
  await write(page, "second()");
  await press(page, "Undo");
  await write(page, "third");
  await unfold(page, "Earlier work");
  await page.locator(".earlier li", { hasText: "second()" }).getByRole("button").click();
  await holds(page, "second()");
  await shows(page, "third");
});

visit("a full storage is told, and the work stays on the page", EXPLORE, async (page) => {
  await shows(page, "3 of 5 pieces");
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`other ${size}`, "x".repeat(size));
      } catch {
        // A smaller one may fit.
      }
    }
  });
  await map(page).fill("@$$");
  await shows(page, "storage is full or turned off");
  await go(page, JUDGE);
  await go(page, EXPLORE);
  await holds(page, "@$$");
});
