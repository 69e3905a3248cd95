import { stemmer } from "stemmer";

/** The ranges are other scripts' letters, which `\p{L}` would find several times more slowly. */
const WORD = /[a-z\d\u00c0-\u1fff\u3040-\ud7ff]+/g;

/** The stemmer would take these for "custom", "person" and "import". */
const UNSTEMMED = /^(customer|personal|important)/;

/** Words that say nothing of which operation is meant: grammar, and the words and numbers of a schedule. */
const STOP_STEMS = new Set(
  stemsOf(
    `a an the and or but if so that this these those it its of to in on at by for with from as is are was were be been
    am do does did has have had i we us our you your he she they them their me could would should will shall may must
    can please want need like let just also then than there here what which when whenever while where how not no any
    some into about s t don up out off one per via more only other again get give keep go after before
    time minute hour day week month year daily weekly monthly morning night two three four five ten few show whoever whatever somewhere itself rather over`,
  ),
);

/** The words of a text or of a name such as `rooms.cleanHistory`, in lower case. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return spaced.match(WORD) ?? [];
}

export function stemOf(word: string): string {
  return UNSTEMMED.exec(word)?.[0] ?? stemmer(word);
}

export function stemsOf(text: string): string[] {
  return wordsOf(text).map(stemOf);
}

export function isTelling(stem: string): boolean {
  return !STOP_STEMS.has(stem);
}
