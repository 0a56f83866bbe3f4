import type { Route } from "../../browser/routing";
import { lazyPage } from "../../net/lazyPage";

export const ROUTES: Route[] = [
  { path: "carousel/lesson", Page: lazyPage(() => import("./lesson/LessonPage")) },
  { path: "carousel/rules", Page: lazyPage(() => import("./rules/CarouselRulesPage")) },
  { path: "carousel/path", Page: lazyPage(() => import("./curriculum/CurriculumPage")) },
  { path: "carousel/explorer", Page: lazyPage(() => import("./explorer/ExplorerPage")) },
  { path: "carousel/questions", Page: lazyPage(() => import("./questions/QuestionsPage")) },
  { path: "carousel/review", Page: lazyPage(() => import("./review/ReviewPage")) },
  { path: "carousel/print", Page: lazyPage(() => import("./printables/PrintablesPage")) },
  { path: "carousel/ringmaster", Page: lazyPage(() => import("./ringmaster/RingmasterSetupPage")) },
  {
    path: "t/:code/ringmaster",
    Page: lazyPage(() => import("./ringmaster/RingmasterRidePage")),
    closesTable: true,
  },
];
