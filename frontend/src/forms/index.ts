export { FormFields } from "./FormFields";
export type { Form, FormField, Values } from "./types";
export { filled, only, summary, toAction, unfinished } from "./values";
