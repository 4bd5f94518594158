import { toast } from "./toast";

/** Plain HTTP has no clipboard API, so the caller selects the text and it is copied the old way. */
export function copySelection(what: string, done: string): void {
  toast(document.execCommand("copy") ? done : `Hold the ${what} to copy it`);
}
