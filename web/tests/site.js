// The built site in Chromium, served under a path of its own and with no special headers.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, before, test } from "node:test";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
/** The paths that were asked for, and the site's address. */
export const site = { requests: [], address: "" };
const server = createServer(async ({ url }, response) => {
  site.requests.push(url);
  const path = url.replace("/some/path/", "dist/").replace(/\/$/, "/index.html");
  const body = path.startsWith("dist/") && (await readFile(path).catch(() => false));
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(body || "");
});
let browser;

before(async () => {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.address = `http://127.0.0.1:${server.address().port}/some/path/`;
  const executablePath = execSync("command -v chromium").toString().trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  server.close();
});

/** A test on a new page. The page must throw nothing, and ask no other site for anything. */
export function visit(title, hash, use, options = {}) {
  test(title, async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
    const [page, troubles] = [await context.newPage(), []];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on(
      "request",
      (request) =>
        /^(data:|blob:)/.test(request.url()) || request.url().startsWith(site.address) || troubles.push(request.url()),
    );
    try {
      await page.goto(site.address + hash);
      await use(page);
      assert.deepEqual(troubles, []);
    } finally {
      await context.close();
    }
  });
}

export const packed = (contents) => deflateSync(JSON.stringify(contents)).toString("base64url");
export const shows = (page, text, timeout) => page.getByText(text).first().waitFor({ timeout });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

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
