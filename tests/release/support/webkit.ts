import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { ensureWebKit } from '../../../scripts/browser.mjs';
import type { Point } from '../../../src/web/table/geometry.ts';
import type { Pointer } from '../../browser/support/pointers.ts';

/** Only a guard against hanging. */
const PATIENCE_MS = 60_000;

/**
 * Safari's engine, on a screen of its own and with empty storage. It has as much of a Playwright page as the
 * helpers in `tests/browser/support` need to aim and drag; `driver` has the rest of WebDriver.
 */
export class WebKit {
  readonly driver: WebDriver;
  readonly #stopProcesses: () => void;

  private constructor(driver: WebDriver, stopProcesses: () => void) {
    this.driver = driver;
    this.#stopProcesses = stopProcesses;
  }

  static async launch(): Promise<WebKit> {
    const binary = ensureWebKit();
    const port = await findFreePort('127.0.0.1');
    const screen = ['--auto-servernum', '--server-args=-screen 0 1400x1400x24'];
    // As a group, so that the screen and the browser end with the driver.
    const group = spawn('xvfb-run', [...screen, 'WebKitWebDriver', `--port=${port}`], {
      detached: true,
      stdio: 'ignore',
    });
    const stopProcesses = () => void process.kill(-group.pid!);
    try {
      const address = `http://127.0.0.1:${port}`;
      await waitForServer(address, PATIENCE_MS);
      const driver = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(address)
        .withCapabilities({
          browserName: 'MiniBrowser',
          'webkitgtk:browserOptions': { binary, args: ['--automation'] },
        })
        .build();
      return new WebKit(driver, stopProcesses);
    } catch (error) {
      stopProcesses();
      throw error;
    }
  }

  async close() {
    await this.driver.quit().finally(this.#stopProcesses);
  }

  /** Of the page, without the window's own toolbar, which keeps it from being narrower than about 450 pixels. */
  async setSize(width: number, height: number) {
    const window = this.driver.manage().window();
    const outer = await window.getRect();
    const inner = await this.evaluate(() => ({ width: innerWidth, height: innerHeight }));
    await window.setRect({
      width: width + outer.width - inner.width,
      height: height + outer.height - inner.height,
    });
  }

  evaluate<Result, Argument>(script: (argument: Argument) => Result, argument?: Argument): Promise<Result> {
    return this.driver.executeScript(script, argument);
  }

  /** The first element that matches and holds the text, once there is one. */
  waitFor(selector: string, text = '') {
    const find = () =>
      this.evaluate(
        ([wanted, words]) =>
          [...document.querySelectorAll(wanted)].find((each) => each.textContent.includes(words)),
        [selector, text],
      );
    return this.driver.wait(find, PATIENCE_MS, `Nothing matches ${selector} ${text}`, 50);
  }

  async click(selector: string, text = '') {
    await (await this.waitFor(selector, text)).click();
  }

  press(key: string) {
    return this.driver.actions().sendKeys(key).perform();
  }

  /** A stroke is sent whole, when it ends. */
  mouse(): Pointer {
    let stroke = this.driver.actions();
    const at = ({ x, y }: Point) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
    return {
      press: async (point) => void (stroke = this.driver.actions().move(at(point)).press()),
      move: async (point) => void stroke.move(at(point)),
      release: () => stroke.release().perform(),
    };
  }

  async screenshot(file: string) {
    writeFileSync(file, await this.driver.takeScreenshot(), 'base64');
  }
}
