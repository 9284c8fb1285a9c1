// Starts each engine under WebDriver. Playwright drives only its own builds of them.

import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";

/** Each gives a driver, and a function that ends all that it started. */
export const START = {
  async firefox() {
    const options = new firefox.Options()
      .setBinary(process.env.FIREFOX_PATH)
      .addArguments("-headless");
    const service = new firefox.ServiceBuilder(process.env.GECKODRIVER_PATH).build();
    const driver = await firefox.Driver.createSession(options, service);
    return [driver, () => driver.quit()];
  },

  async webkit() {
    const port = await findFreePort();
    const args = ["--host=127.0.0.1", `--port=${port}`];
    const service = new remote.DriverService("WebKitWebDriver", { port, args, loopback: true });
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    return [driver, () => driver.quit().finally(() => service.kill())];
  },
};
