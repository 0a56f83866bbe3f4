import { curriculumAttempts } from "./curriculum/savedAttempts";
import { savedStars } from "./curriculum/savedStars";
import { dailyRideAttempts, dailyRides } from "./daily/savedRides";
import { savedLesson } from "./lesson/savedLesson";
import { savedPrintOptions } from "./printables/savedPrintOptions";
import { plan } from "./ringmaster/plan";
import { savedLook } from "./setup/savedLook";

export const SAVED_ITEMS = [
  plan,
  savedLook,
  savedStars,
  curriculumAttempts,
  ...dailyRides.items,
  dailyRideAttempts,
  savedLesson,
  savedPrintOptions,
];
