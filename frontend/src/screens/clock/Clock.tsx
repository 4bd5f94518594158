export { NotFound as Clock } from "../NotFound";
