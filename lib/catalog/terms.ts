import { stemmer } from "stemmer";

const STOP_WORDS = new Set(
  `a an the and or but if so that this these those it its of to in on at by for with from as is are was were be been am
  do does did has have had i we us our you your he she they them their me can could would should will shall may must
  please want need like let just also then than there here what which when whenever while where how not no any some into
  about s t don up out off one per via more only other again get`.split(/\s+/),
);

/** The words of a text or of a name such as `rooms.cleanHistory`, in lower case and cut to their stems. */
export function stemsOf(text: string): string[] {
  const words = text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return (words ?? []).map((word) => stemmer(word));
}

const STOP_STEMS = new Set([...STOP_WORDS].map((word) => stemmer(word)));

export function isTelling(stem: string): boolean {
  return !STOP_STEMS.has(stem);
}
