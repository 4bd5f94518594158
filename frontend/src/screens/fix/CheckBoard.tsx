export { NotFound as CheckBoard } from "../NotFound";
