export { NotFound as EventRoutes } from "../NotFound";
