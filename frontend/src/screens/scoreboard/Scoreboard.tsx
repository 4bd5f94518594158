export { NotFound as Scoreboard } from "../NotFound";
