import { curriculumAttempts } from "./curriculum/savedAttempts";
import { savedStars } from "./curriculum/savedStars";
import { dailyRideAttempts, dailyRides } from "./daily/savedRides";
import { savedLesson } from "./lesson/savedLesson";
import { savedPrintOptions } from "./printables/savedPrintOptions";
import { plan } from "./ringmaster/plan";
import { savedRider } from "./setup/savedRider";

export const SAVED_ITEMS = [
  plan,
  savedRider,
  savedStars,
  curriculumAttempts,
  ...dailyRides.items,
  dailyRideAttempts,
  savedLesson,
  savedPrintOptions,
];
