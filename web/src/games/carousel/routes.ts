import type { Route } from "../../browser/routing";
import { lazyPage } from "../../net/lazyPage";

const LessonPage = lazyPage(() => import("./lesson/LessonPage"));

export const ROUTES: Route[] = [
  { path: "carousel/lesson", Page: LessonPage },
  // Released addresses, which lead to their parts of the lesson.
  { path: "carousel/explorer", Page: LessonPage },
  { path: "carousel/questions", Page: LessonPage },
  { path: "carousel/rules", Page: lazyPage(() => import("./rules/CarouselRulesPage")) },
  { path: "carousel/path", Page: lazyPage(() => import("./curriculum/CurriculumPage")) },
  { path: "carousel/review", Page: lazyPage(() => import("./review/ReviewPage")) },
  { path: "carousel/print", Page: lazyPage(() => import("./printables/PrintablesPage")) },
  { path: "carousel/ringmaster", Page: lazyPage(() => import("./ringmaster/RingmasterSetupPage")) },
  {
    path: "t/:code/ringmaster",
    Page: lazyPage(() => import("./ringmaster/RingmasterRidePage")),
    closesTable: true,
  },
];
