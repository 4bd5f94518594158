export { NotFound as MapScreen } from "../NotFound";
