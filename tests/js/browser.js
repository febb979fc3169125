// Opens table.html from disk, with no network, and works it as a person would.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "./support.js";

const require = createRequire(join(root, "bindings/js/"));
const { chromium, firefox } = require("playwright-core");
const inFirefox = process.env.ARMYMEN_BROWSER === "firefox";

export const TABLE = join(root, "build/web/table.html");
export const DESKTOP = { viewport: { width: 1024, height: 640 } };
// Playwright drives a stock Firefox by WebDriver BiDi, which has no touches and no offline mode.
const MOBILE = !inFirefox && { hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 360, height: 700 }, ...MOBILE };

export function onPath(...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((at) =>
    names.map((one) => join(at, one)),
  );
  return paths.find(existsSync) ?? assert.fail(`${names[0]} is not on PATH`);
}

export function launch() {
  if (inFirefox)
    return firefox.launch({
      channel: "moz-firefox",
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
      executablePath: onPath("firefox", "firefox-esr"),
    });
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
  // The examples' pictures are the only images, and cost more to paint than all the rest.
  const args = [...quiet, "--disable-gpu", "--blink-settings=imagesEnabled=false"];
  return chromium.launch({ executablePath: onPath("chromium", "chromium-browser"), args });
}

let launched;
after(async () => (await launched)?.close());

export function inBrowser(name, body) {
  test(name, async () => {
    launched ??= launch();
    await body(await launched);
  });
}

/** A test with a table of its own. If it fails, build/failure.png shows the page. */
export function atTable(name, device, body) {
  inBrowser(name, async (browser) => {
    const table = await Table.open(browser, device);
    try {
      await body(table);
    } catch (error) {
      await table.page.screenshot({ path: join(root, "build/failure.png") });
      throw error;
    } finally {
      await table.close();
    }
  });
}

/** Seeds come from Math.random, so this makes every battle the same from run to run. */
function steadyDice() {
  let state = 7;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export class Table {
  /** Errors, dialogs and requests, of which there must be none. */
  troubles = [];

  static async open(browser, device, reducedMotion = "reduce") {
    const context = await browser.newContext({ ...device, offline: !inFirefox, reducedMotion });
    await context.addInitScript(steadyDice);
    context.setDefaultTimeout(20_000);
    const table = new Table(await context.newPage(), !!device.hasTouch);
    await table.page.goto(pathToFileURL(TABLE).href);
    await table.page.waitForSelector("nav");
    return table;
  }

  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
    const note = (what) => this.troubles.push(what);
    page.on("pageerror", (error) => note(error.stack));
    page.on("console", (message) => note(message.text()));
    page.on("dialog", (dialog) => note(dialog.message()));
    page.on(
      "request",
      (request) => /^(file|data|blob):/.test(request.url()) || note(request.url()),
    );
  }

  async close() {
    await this.page.context().close();
    assert.deepEqual(this.troubles, []);
  }

  /** A string is the button's whole text. One in a dialog comes before any behind it. */
  button(text) {
    const hasText = typeof text === "string" ? new RegExp(`^\\s*${text}\\s*$`) : text;
    return this.page.locator("dialog button, body:not(:has(dialog)) button", { hasText }).first();
  }

  press(text) {
    return this.touchOn(this.button(text));
  }

  touchOn(element) {
    return this.touch ? element.first().tap() : element.first().click();
  }

  text(selector) {
    return this.page.locator(selector).first().innerText();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true }).first();
  }

  /** Where a point of the field is on the screen. */
  pixelOf([x, y]) {
    return this.page.evaluate(
      ([x, y]) => {
        const matrix = document.querySelector("#table > svg").getScreenCTM();
        const pixel = new DOMPoint(x, -y).matrixTransform(matrix);
        return { x: pixel.x, y: pixel.y };
      },
      [x, y],
    );
  }

  /** Where the page has drawn a piece. */
  placeOf(id) {
    return this.page.evaluate((id) => {
      const { e, f } = document.querySelector(`[data-key="${id}"]`).transform.baseVal[0].matrix;
      return [+e.toFixed(2), +(-f).toFixed(2)];
    }, id);
  }

  async tap(point) {
    const { x, y } = await this.pixelOf(point);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async drag(from, to) {
    const [start, end] = [await this.pixelOf(from), await this.pixelOf(to)];
    // The first pull is long enough to count as a drag, however near its end is.
    const way = [{ x: start.x + 9, y: start.y }, end];
    if (this.touch) {
      this.fingers ??= await this.page.context().newCDPSession(this.page);
      const send = (type, ...touchPoints) =>
        this.fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
      await send("touchStart", start);
      for (const point of [{ x: start.x + 20, y: start.y }, end]) await send("touchMove", point);
      return send("touchEnd");
    }
    const { mouse } = this.page;
    await mouse.move(start.x, start.y);
    await mouse.down();
    for (const { x, y } of way) await mouse.move(x, y);
    await mouse.up();
  }

  async openFile(name, contents) {
    await this.page.evaluate(steadyDice);
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
    await this.page.setInputFiles("input[type=file]", file);
  }

  async download(button) {
    if (inFirefox) return this.#intercept(button);
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await file.path(), "utf8");
  }

  /** BiDi tells of no download. */
  async #intercept(button) {
    await this.page.evaluate(() => {
      URL.createObjectURL = new Proxy(URL.createObjectURL, {
        apply(create, _, [blob]) {
          window.lastBlob = blob;
          return create(blob);
        },
      });
      HTMLAnchorElement.prototype.click = () => {};
    });
    await this.press(button);
    return this.page.evaluate(() => window.lastBlob.text());
  }

  /** Waits until a person must decide, or the battle is over. */
  async settle() {
    await this.page.waitForFunction(() => {
      const waiting = document.querySelector(".side h2")?.textContent.endsWith("\u2026");
      return document.querySelector(".curtain") || (document.querySelector(".side h2") && !waiting);
    });
  }

  /** What axe finds that is serious or critical. */
  async barriers() {
    await this.page.evaluate(require("axe-core").source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"] }),
    );
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }

  fits() {
    return this.page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll(".page, .side")].every(
        (box) => box.scrollWidth <= box.clientWidth,
      ),
    );
  }
}
