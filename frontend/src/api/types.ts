import type { components } from "./schema";

/** A type of the API, by its name in the OpenAPI schema. */
export type Api<Name extends keyof components["schemas"]> = components["schemas"][Name];

export type Action = Api<"Action">;
/** A refusal. `own` marks two that the phone finds by itself, about an entry that has waited. */
export type Problem = Api<"Problem"> & { own?: "entered-elsewhere" | "not-arrived" };
export type Force = Record<string, number>;
