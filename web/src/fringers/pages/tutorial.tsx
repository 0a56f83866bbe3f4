export { Tutorial as default } from "../tutorial/Tutorial";
