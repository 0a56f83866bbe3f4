export { Rulebook as default } from "../rules/Rulebook";
