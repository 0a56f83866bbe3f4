import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { App } from "./App";
import { loadLanguage } from "./locales";

loadLanguage().then(() => render(<App />, document.getElementById("app") ?? document.body));
