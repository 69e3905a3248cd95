import { RocketChatAssociationModel, RocketChatAssociationRecord } from "@rocket.chat/apps-engine/definition/metadata";
import type { Delivery } from "../../../runtime/bridge/protocol.ts";
import type { StoringContext } from "../helpers/context.ts";

// `IPersistence` has no atomic update and no way to read a part of a list. So each letter is a record of its own, on the
// page of its five minutes, and each page that holds letters has a marker.
const PAGE_MS = 5 * 60 * 1000;

export interface Letter {
  format: 1;
  id: string;
  name: string;
  /** When it happened, in milliseconds, and its place among those of that millisecond. */
  at: number;
  serial: number;
  /** Text, since MongoDB refuses some keys that a payload may have. */
  body: string;
}

const tag = (text: string): RocketChatAssociationRecord =>
  new RocketChatAssociationRecord(RocketChatAssociationModel.MISC, `outbox:${text}`);
const MARKERS = tag("markers");
let serials = 0;

export function letterOf(delivery: Delivery): Letter {
  const { id, name } = delivery;
  return { format: 1, id, name, at: Date.now(), serial: serials++, body: JSON.stringify(delivery) };
}

export async function keep(context: StoringContext, letter: Letter): Promise<void> {
  const page = Math.floor(letter.at / PAGE_MS);
  await context.persistence.createWithAssociations(letter, [tag(`page:${page}`), tag(letter.id)]);
  await mark(context, page);
}

export async function discard({ persistence }: StoringContext, { id }: Letter): Promise<void> {
  await persistence.removeByAssociation(tag(id));
}

/** The letters of the oldest page, in order. With none, the outbox is empty. */
export async function oldestLetters(context: StoringContext): Promise<Letter[]> {
  const markers = await recordsOf<{ page: number }>(context, MARKERS);
  for (const page of new Set(markers.map(({ page }) => page).sort((one, other) => one - other))) {
    let letters = await recordsOf<Letter>(context, tag(`page:${page}`));
    if (letters.length === 0) {
      await context.persistence.removeByAssociation(tag(`marker:${page}`));
      // A letter may have come meanwhile, and have found the marker still there.
      letters = await recordsOf<Letter>(context, tag(`page:${page}`));
      if (letters.length > 0) await mark(context, page);
    }
    if (letters.length > 0) return letters.sort((one, other) => one.at - other.at || one.serial - other.serial);
  }
  return [];
}

async function mark(context: StoringContext, page: number): Promise<void> {
  const marker = tag(`marker:${page}`);
  if ((await recordsOf(context, marker)).length > 0) return;
  await context.persistence.createWithAssociations({ format: 1, page }, [MARKERS, marker]);
}

async function recordsOf<Stored>({ read }: StoringContext, tag: RocketChatAssociationRecord): Promise<Stored[]> {
  // Only this file writes records.
  return (await read.getPersistenceReader().readByAssociation(tag)) as Stored[];
}
