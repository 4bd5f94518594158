export { FormFields } from "./FormFields";
export type { Form, FormField, Values } from "./types";
export { filled, toAction, unfinished } from "./values";
