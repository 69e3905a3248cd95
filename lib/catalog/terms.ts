import { stemmer } from "stemmer";

/** The stemmer would take these for "custom", "person" and "import". */
const UNSTEMMED = /^(customer|personal|important)/;

/** Words that say nothing of which operation is meant: grammar, and the words and numbers of a schedule. */
const STOP_STEMS = new Set(
  stemsOf(
    `a an the and or but if so that this these those it its of to in on at by for with from as is are was were be been
    am do does did has have had i we us our you your he she they them their me could would should will shall may must
    can please want need like let just also then than there here what which when whenever while where how not no any
    some into about s t don up out off one per via more only other again get give keep go after before
    time minute hour day week month year daily weekly monthly morning night two three four five ten few`,
  ),
);

/** The words of a text or of a name such as `rooms.cleanHistory`, in lower case and cut to their stems. */
export function stemsOf(text: string): string[] {
  const words = text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return (words ?? []).map((word) => UNSTEMMED.exec(word)?.[0] ?? stemmer(word));
}

export function isTelling(stem: string): boolean {
  return !STOP_STEMS.has(stem);
}
