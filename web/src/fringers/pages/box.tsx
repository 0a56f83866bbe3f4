export { Box as default } from "../box/Box";
