import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { measureContainers } from "./browser/containers";
import { afterPaint, runEffectsAtOnce } from "./browser/effects";
import { ignoreHeldEnter } from "./browser/keys";
import { allowTranslators } from "./browser/machineTranslation";
import { GAMES } from "./games";
import { startLanguage } from "./locales";
import { fetchEngineWhenKept } from "./net/loadOffline";

async function start(): Promise<void> {
  // If this fails, index.html says so and offers to try again.
  await startLanguage();
  const app = document.getElementById("app") ?? document.body;
  if (!CSS.supports("container-type", "size")) measureContainers(app);
  runEffectsAtOnce();
  render(<App games={GAMES} />, app);
  document.getElementById("not-started")?.remove();
  allowTranslators(app);
  ignoreHeldEnter();
  afterPaint(fetchEngineWhenKept);
}

// index.html has checked the browser, and shows its own error text until the page has started.
if (document.documentElement.matches("[data-supported]:not([data-unstyled])")) start();
