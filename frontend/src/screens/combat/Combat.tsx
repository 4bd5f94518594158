export { NotFound as Combat } from "../NotFound";
