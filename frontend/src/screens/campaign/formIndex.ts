import type { Api } from "../../api/types";
import type { Used } from "./recent";

/** A form, and where it is found. */
export interface Listed {
  form: Api<"Form">;
  subject?: string;
  sheet: string;
  section?: string;
}

/** The sheets' main forms come first, then the sections', then the rows'. Each is listed once. */
export function listForms(sheets: Api<"RecordSheet">[]): Listed[] {
  const sections = sheets.flatMap(({ title, sections }) =>
    sections.map((each) => ({ ...each, sheet: title })),
  );
  const all: Listed[] = [
    ...sheets.flatMap(({ title, forms }) => forms.map((form) => ({ form, sheet: title }))),
    ...sections.flatMap(({ title, forms, sheet }) => forms.map((form) => ({ form, subject: title, sheet }))),
    ...sections.flatMap(({ title, rows, sheet }) =>
      rows.flatMap(({ label, forms }) =>
        forms.map((form) => ({ form, subject: label, section: title, sheet })),
      ),
    ),
  ];
  const seen = new Set<string>();
  return all.filter(({ form }) => {
    const whole = JSON.stringify([form.id, form.title, form.fields.map((field) => field.default)]);
    return !seen.has(whole) && seen.add(whole);
  });
}

export function findUsed(forms: Listed[], { id, subject }: Used): Listed | undefined {
  const alike = forms.filter(({ form }) => form.id === id);
  return alike.find((listed) => listed.subject === subject) ?? alike[0];
}

const wordsOf = (text: string) => text.toLowerCase().match(/\d[\d.]*|\p{L}+/gu) ?? [];

/** "losses" finds "loss", and "building" finds "build". */
const fits = (typed: string, word: string) =>
  word.startsWith(typed) || (word.length > 3 && typed.startsWith(word));

/** Those in whose texts every typed word is found. The earlier the texts that hold them, the better. */
export function matching<T>(
  items: T[],
  typed: string,
  textsOf: (item: T) => (string | null | undefined)[],
): T[] {
  const wanted = wordsOf(typed);
  const ranked = items.flatMap((item) => {
    const texts = textsOf(item).map((text) => wordsOf(text ?? ""));
    const places = wanted.map((each) => texts.findIndex((words) => words.some((word) => fits(each, word))));
    return places.includes(-1) ? [] : { item, rank: places.reduce((sum, place) => sum + place, 0) };
  });
  return ranked.sort((one, other) => one.rank - other.rank).map(({ item }) => item);
}

export function matchingForms(forms: Listed[], typed: string): Listed[] {
  return matching(forms, typed, ({ form, subject, section, sheet }) => [
    form.title,
    [subject, section, sheet, form.rule, ...Object.values(form.fixed)].join(" "),
    form.fields.flatMap(({ label, choices }) => [label, ...choices.map((choice) => choice.label)]).join(" "),
  ]);
}
