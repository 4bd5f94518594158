export { NotFound as Fix } from "../NotFound";
