import type { MappedTriggerPlan } from "../../lib/engine/plan.ts";
import type { Workspace } from "../../lib/rocketchat/client.ts";
import { type Fields, isFields } from "../../lib/rocketchat/fields.ts";
import { valueAt } from "../../lib/trial/paths.ts";
import type { ChatLine } from "./protocol.ts";

/** By operation: those whose response is a message that changed, and what became of it. */
const CHANGES = new Map([
  ["chat.postMessage", undefined],
  ["chat.sendMessage", undefined],
  ["rooms.uploadFile", undefined],
  ["chat.update", "edited"],
  ["chat.delete", "deleted"],
  ["chat.pinMessage", "pinned"],
]);
const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000 };

const textAt = (value: unknown, ...path: string[]): string | undefined => valueAt(value, path)?.toString();

/** Tells a run as the people in the workspace would see it. */
export class Transcript {
  readonly #rooms = new Map<string, Promise<string>>();
  #told: Promise<void> = Promise.resolve();
  /** The message or the command that started the run. */
  #cause?: ChatLine;

  /** @param workspace Asked only for the names of rooms. */
  constructor(
    private readonly workspace: Workspace,
    private readonly say: (line: ChatLine) => void,
  ) {}

  /** Once all lines have been said. */
  end(): Promise<void> {
    return this.#told;
  }

  add(line: ChatLine | Promise<ChatLine>): void {
    this.#told = this.#told.then(async () => this.say(await line));
  }

  noteEvent(trigger: MappedTriggerPlan, event: Fields): void {
    const message = isFields(event.message) ? event.message : event;
    const [author, text] = [textAt(message, "sender", "username"), textAt(message, "text")];
    if (author === undefined || text === undefined) return;
    const name = textAt(message, "room", "slugifiedName");
    const typed = trigger.type === "command" ? `/${trigger.command} ${text}` : text;
    this.#cause = { room: name ? `#${name}` : "Direct message", author, text: typed };
    this.add(this.#cause);
  }

  /** What a command or a pre-event is answered. */
  noteAnswer({ type }: MappedTriggerPlan, { reply, prevent, reason, patch }: Fields): void {
    if (type === "command" && typeof reply === "string") {
      this.add({
        room: this.#cause?.room,
        author: "App",
        text: reply,
        remark: `only ${this.#cause?.author} sees this`,
      });
    }
    if (type !== "event") return;
    if (prevent === true) this.add({ text: `Prevented${typeof reason === "string" ? `: ${reason}` : "."}` });
    const text = textAt(patch, "text");
    if (text !== undefined && this.#cause) this.add({ ...this.#cause, text, remark: "as changed" });
  }

  noteCall(operation: string, response: unknown): void {
    const message = valueAt(response, ["message"]);
    if (!CHANGES.has(operation) || !isFields(message)) return;
    const attached = [message.attachments ?? [], message.file ?? []].flat();
    const line = {
      author: textAt(message, "alias") ?? textAt(message, "u", "username") ?? "someone",
      text: textAt(message, "msg") ?? "",
      remark: CHANGES.get(operation) ?? (message.tmid ? "in a thread" : undefined),
      attachments: attached.flatMap((one) => ["name", "title", "text"].flatMap((key) => textAt(one, key) ?? [])),
    };
    this.add(this.#roomName(String(message.rid), textAt(message, "u", "username")).then((room) => ({ ...line, room })));
  }

  noteSkip(ms: number): void {
    const [unit, size] = Object.entries(UNITS).find(([, size]) => ms >= size * 0.99) ?? ["second", 1000];
    const time = new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 1 });
    this.add({ text: `${time.format(ms / size)} later (the wait was skipped)` });
  }

  #roomName(roomId: string, author: string | undefined): Promise<string> {
    const name =
      this.#rooms.get(roomId) ??
      this.workspace.call("rooms.info", { roomId }).then(
        (response) => {
          const { name, fname = name, usernames = [] } = Object(valueAt(response, ["room"]));
          const others = usernames.filter((username: string) => username !== author);
          return fname ? `#${fname}` : `@${others.join(", @") || author}`;
        },
        () => roomId,
      );
    this.#rooms.set(roomId, name);
    return name;
  }
}
