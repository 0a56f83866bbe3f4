export { PrintShop as default } from "../print/PrintShop";
