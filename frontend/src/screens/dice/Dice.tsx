export { NotFound as Dice } from "../NotFound";
