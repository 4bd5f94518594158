export { NotFound as Transfer } from "../NotFound";
