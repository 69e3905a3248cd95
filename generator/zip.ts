import JSZip, { type JSZipObject } from "jszip";

/** Contents by path, with `/` between folders. */
export type Files = Map<string, string | Uint8Array>;

export function inFolder(folder: string, files: Files): Files {
  return new Map([...files].map(([path, content]) => [`${folder}/${path}`, content]));
}

/** With one date for all and no entries for folders, the same files give the same bytes. */
const ENTRY = { date: new Date(Date.UTC(2000, 0, 1)), createFolders: false };
const DEFLATE = { compression: "DEFLATE" } as const;
const CHUNK_BYTES = 64 * 1024;

const constants = new Map<string | Uint8Array, Promise<JSZipObject | null> | undefined>();

/** Declares content that is the same in many zips. It is then compressed once a process. */
export function markConstant(content: string | Uint8Array): void {
  if (!constants.has(content)) constants.set(content, undefined);
}

export async function zipBytes(files: Files): Promise<Uint8Array> {
  return (await archiveOf(files)).generateAsync({ type: "uint8array", ...DEFLATE });
}

/** JSZip gives three small pieces a file. Sending each by itself would cost more than making the zip, so they are joined. */
export async function zipStream(files: Files): Promise<ReadableStream<Uint8Array>> {
  const pieces = (await archiveOf(files)).generateInternalStream({ type: "uint8array", ...DEFLATE });
  const waiting: Uint8Array[] = [];
  let size = 0;
  let reader: ReadableStreamDefaultController<Uint8Array> | undefined;
  const flush = (): void => {
    reader?.enqueue(Buffer.concat(waiting.splice(0)));
    size = 0;
  };
  pieces.on("data", (piece) => {
    if (size >= CHUNK_BYTES) flush();
    waiting.push(piece);
    size += piece.length;
  });
  pieces.on("error", (error) => reader?.error(error));
  pieces.on("end", () => {
    flush();
    reader?.close();
  });
  return new ReadableStream({
    start(controller) {
      reader = controller;
      pieces.resume();
    },
    cancel() {
      reader = undefined;
      pieces.pause();
    },
  });
}

async function archiveOf(files: Files): Promise<JSZip> {
  const archive = new JSZip();
  for (const [path, content] of files) {
    const entry = constants.has(content) && (await compressed(content));
    if (entry) archive.files[path] = entry;
    else archive.file(path, content, ENTRY);
  }
  return archive;
}

/** JSZip copies an entry that it read from a zip as it is, without compressing it again. */
function compressed(content: string | Uint8Array): Promise<JSZipObject | null> {
  const entry =
    constants.get(content) ??
    new JSZip()
      .file("entry", content, ENTRY)
      .generateAsync({ type: "uint8array", ...DEFLATE })
      .then(async (bytes) => (await JSZip.loadAsync(bytes)).file("entry"));
  constants.set(content, entry);
  return entry;
}
