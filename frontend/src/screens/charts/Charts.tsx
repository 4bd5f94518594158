export { NotFound as Charts } from "../NotFound";
