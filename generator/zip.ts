import { crc32 } from "node:zlib";
import { deflateSync, Zip, type ZipInputFile } from "fflate";
import { type Files, oncePerConstant, ZIP_DATE } from "./files.ts";

interface Packed extends Pick<ZipInputFile, "size" | "crc" | "compression"> {
  data: Uint8Array<ArrayBuffer>;
}

const [STORED, DEFLATED] = [0, 8];

/** The same files always give the same bytes. */
export function zipBytes(files: Files): Uint8Array<ArrayBuffer> {
  const pieces: Uint8Array[] = [];
  const archive = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for (const [filename, content] of files) {
    const { data, size, crc, compression } = pack(content);
    const entry: ZipInputFile = { filename, mtime: ZIP_DATE, size, crc, compression };
    archive.add(entry);
    entry.ondata?.(null, data, true);
  }
  archive.end();
  return Buffer.concat(pieces);
}

/** Node's own deflate is faster, but its bytes differ between releases and processors. */
const pack = oncePerConstant((content): Packed => {
  const data = Buffer.from(content);
  // What is not text is an image or an App's small package.
  const isText = typeof content === "string";
  return {
    size: data.length,
    crc: crc32(data),
    compression: isText ? DEFLATED : STORED,
    data: isText ? deflateSync(data, { level: 3 }) : data,
  };
});
