export { NotFound as AskReferee } from "../NotFound";
