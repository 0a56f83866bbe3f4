import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { goTo } from "../browser/address";
import { matchRoute, type PageProps } from "../browser/routing";
import { GAMES } from "../games";
import { lazyPage } from "../net/lazyPage";
import type { Games } from "../table/game";
import { App } from "./App";
import { routeTable } from "./routes";

const { routes, closesTable } = routeTable(GAMES);

test.each([
  ["", "", "", 0],
  ["fringers/daily", "fringers/daily", "", 0],
  ["carousel/path).", "carousel/path", "", 0],
  ["t/KWRT", "t/:code", "KWRT", 0],
  ["T/kwrt/", "t/:code/", "KWRT", 0],
  ["t/KWRT).", "t/:code", "KWRT", 0],
  ["t/%EF%BC%AB%EF%BC%B7%EF%BC%B2%EF%BC%B4", "t/:code", "KWRT", 0],
  ["T/KWRT/screen", "t/:code/screen", "KWRT", 0],
  ["t/KWRT/ringmaster", "t/:code/ringmaster", "KWRT", 0],
  ["G/wkfmxj).", "g/:code", "WKFMXJ", 0],
  ["t/KWRT/replay/12", "t/:code/replay/:number", "KWRT", 12],
])("%j opens the route %j", (path, route, code, number) => {
  expect(matchRoute(routes, path)).toMatchObject({ path: route, props: { code, number } });
});

test.each([
  ").",
  "t/",
  "fringers",
  "Fringers/daily",
  "fringers/lesson",
  "fringers/daily/more",
  "t/ABCDEFGHIJKLMNOPQ",
  "t/KWRT/daily",
  "t/KWRT/SCREEN",
  "t/KWRT/replay",
  "t/KWRT/replay/1234567",
])("%j is no page", (path) => {
  expect(matchRoute(routes, path)).toBeNull();
});

test("only the home page and the pages with a connection of their own close an open table", () => {
  const paths = ["", "t/KWRT", "t/KWRT/screen", "t/KWRT/ringmaster", "t/KWRT/replay/1", "nothing"];
  expect(paths.filter(closesTable)).toEqual(["", "t/KWRT/screen", "t/KWRT/ringmaster"]);
});

test("every link of the home page, and every guide, leads to a page of its own game", async () => {
  for (const { routes, loadShelves, puzzles, realBox, guides = [] } of Object.values(GAMES)) {
    const { learn, teach } = await loadShelves();
    const linked = [...Object.keys({ ...learn, ...teach }), puzzles.path, ...guides].concat(
      realBox ?? [],
    );
    expect(routes.map(({ path }) => path)).toEqual(expect.arrayContaining(linked));
  }
});

test("a third game brings its pages and drawings, and its script is fetched only when opened", async () => {
  const load = vi.fn(async () => ({ default: ({ code }: PageProps) => <p>Toss at {code}</p> }));
  const coin = {
    routes: [{ path: "t/:code/toss", Page: lazyPage(load) }],
    SvgDefs: () => <svg id="coin-defs" />,
  };
  goTo("coin/nothing");
  act(() => render(<App games={{ ...GAMES, coin } as Games} />, document.body));
  expect(document.querySelector("[role=alert]")?.textContent).toMatch(/page/);
  expect(document.querySelector("#coin-defs")).not.toBeNull();
  expect(load).not.toHaveBeenCalled();

  act(() => goTo("T/kwrt/toss"));
  await vi.waitFor(() => expect(document.body.textContent).toBe("Toss at KWRT"));
  act(() => render(null, document.body));
});
