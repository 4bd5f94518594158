export { FormFields } from "./FormFields";
export type { Form, FormField, Values } from "./types";
export { filled, summary, toAction, unfinished } from "./values";
