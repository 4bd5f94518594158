export { NotFound as UnitReference } from "../NotFound";
