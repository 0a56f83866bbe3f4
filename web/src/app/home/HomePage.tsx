import { query, redirect } from "../../browser/address";
import { t } from "../../locales";
import { lazyPart } from "../../net/lazyPage";
import type { GameName, Games } from "../../table/game";
import { Icon } from "../../ui/display/Icon";
import { PageHeader } from "../../ui/page/PageHeader";
import { PlayTab } from "./PlayTab";
import "./HomePage.css";

const TABS = {
  play: { icon: "play", Content: PlayTab },
  learn: { icon: "bulb", Content: lazyPart(() => import("./LearnTab")) },
  teach: { icon: "screen", Content: lazyPart(() => import("./TeachTab")) },
} as const;

type Tab = keyof typeof TABS;

/** So that a page's back button returns to the tab that led to it. */
let lastTab: Tab = "play";

export function HomePage({ games }: { games: Games }) {
  const tabs = Object.keys(TABS) as Tab[];
  const tab = tabs.find((each) => query.value.has(each)) ?? lastTab;
  lastTab = tab;
  const { Content } = TABS[tab];
  const credits = (Object.keys(games) as GameName[]).map((game) => t(`${game}.about.credit`));

  function open(chosen: Tab) {
    lastTab = chosen;
    redirect(chosen === "play" ? "" : `?${chosen}`);
  }

  return (
    <div class="page home-page">
      <PageHeader />
      <nav class="home-tabs">
        {tabs.map((each) => (
          <button
            key={each}
            type="button"
            aria-current={each === tab ? "page" : undefined}
            onClick={() => open(each)}
          >
            <Icon name={TABS[each].icon} />
            {t(`home.tabs.${each}`)}
          </button>
        ))}
      </nav>
      <main class="home">
        <Content games={games} />
      </main>
      <footer class="small-print">{[t("home.credits"), ...credits].join(" ")}</footer>
    </div>
  );
}
