// The built site in a browser, served under a path of its own and with no special headers.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, before, test } from "node:test";
import { deflateSync } from "node:zlib";
import { chromium, firefox } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
/** The paths that were asked for, the files that are out of reach, and the site's address. */
export const site = { requests: [], failing: [], address: "" };
const server = createServer(async ({ url }, response) => {
  site.requests.push(url);
  const path = url.replace("/some/path/", "dist/").replace(/\/$/, "/index.html");
  const isServed = path.startsWith("dist/") && !site.failing.some((name) => path.includes(name));
  const body = isServed && (await readFile(path).catch(() => false));
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(body || "");
});

const found = (program) => execSync(`command -v ${program}`).toString().trim();
const LAUNCHERS = {
  chromium: () =>
    chromium.launch({ executablePath: found("chromium"), args: ["--disable-background-networking", "--disable-quic"] }),
  firefox: () => firefox.launch({ channel: "moz-firefox", executablePath: found("firefox-esr") }),
};
const browsers = {};
/** Firefox reports what the frame's policy has blocked: a probe of Pyodide's, and what a test tries on purpose. */
const HARMLESS = /settings blocked .* at (data:text\/javascript,|\S+\/reached) |too many CSP reports/;

before(async () => {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.address = `http://127.0.0.1:${server.address().port}/some/path/`;
});

after(async () => {
  for (const browser of Object.values(browsers)) await browser.close();
  server.close();
});

/** A test on a new page. No tab may throw anything, or ask another site for anything. */
export function visit(title, hash, use, { browser = "chromium", ...options } = {}) {
  test(title, async () => {
    browsers[browser] ??= await LAUNCHERS[browser]();
    const context = await browsers[browser].newContext({ viewport: { width: 1280, height: 800 }, ...options });
    const troubles = [];
    context.on("weberror", (event) => HARMLESS.test(event.error().message) || troubles.push(event.error().message));
    context.on(
      "request",
      (request) =>
        /^(data:|blob:)/.test(request.url()) || request.url().startsWith(site.address) || troubles.push(request.url()),
    );
    try {
      const page = await context.newPage();
      await page.goto(site.address + hash);
      await use(page);
      assert.deepEqual(troubles, []);
    } finally {
      site.failing = [];
      await context.close();
    }
  });
}

export function visitInBoth(title, hash, use) {
  for (const browser of Object.keys(LAUNCHERS)) visit(`${title}, in ${browser}`, hash, use, { browser });
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export async function otherTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(site.address + hash);
  return tab;
}

/** A view, once it is drawn. */
export async function go(page, hash) {
  await page.goto(site.address + hash);
  const [, puzzle, view] = hash.split("/");
  await page.getByRole("heading", { name: `${puzzle}: ${view}` }).waitFor();
}

export const unfold = (page, title) =>
  page.locator("details", { has: page.locator("summary", { hasText: title }) }).evaluate((fold) => (fold.open = true));

export async function setRule(page, label, value) {
  await unfold(page, "Other rules");
  await page.getByLabel(label).selectOption(value);
}

/** Waits until the map's box, or the editor, holds a text. */
export const holds = (page, text) =>
  page.waitForFunction((wanted) => {
    const lines = Array.from(document.querySelectorAll(".cm-line"), (line) => line.textContent);
    return (document.querySelector("textarea")?.value ?? lines.join("\n")) === wanted;
  }, text);

/** Pastes a text in the place of the editor's. */
export async function write(page, code) {
  await page.locator(".cm-content").press("Control+a");
  await page.locator(".cm-content").evaluate((editor, text) => {
    const paste = new Event("paste", { bubbles: true, cancelable: true });
    editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => text } }));
  }, code);
  await holds(page, code);
}

export const packed = (contents) => deflateSync(JSON.stringify(contents)).toString("base64url");
export const shows = (page, text, timeout) =>
  page.getByText(text).filter({ visible: true }).first().waitFor({ timeout });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const gone = (page, text) => page.getByText(text).first().waitFor({ state: "hidden" });

/** The middle of a cell on the screen, with its row and column from 1. */
export async function middle(page, [width, height], row, col) {
  const box = await page.locator(".surface").boundingBox();
  const side =
    box.width / Number(await page.locator(".surface").evaluate((it) => it.style.getPropertyValue("--across")));
  return [
    box.x + box.width / 2 + (col - 0.5 - width / 2) * side,
    box.y + box.height / 2 + (row - 0.5 - height / 2) * side,
  ];
}
