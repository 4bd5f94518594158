export { NotFound as Summary } from "../NotFound";
