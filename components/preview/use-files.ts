import JSZip from "jszip";
import { useEffect, useState } from "react";
import type { Problem } from "../../lib/project/problem.ts";
import { post, Refused } from "../api/post.ts";
import { messageOf } from "../store/notice.ts";

/** By path in the project's folder. */
export type Files = Map<string, Uint8Array>;

type Generated = { files: Files } | { failure: string; errors: Problem[] };

/** The very zip that Download gives. */
async function generate(text: string, signal: AbortSignal): Promise<Generated> {
  try {
    const response = await post("/api/generate", "application/yaml", text, signal);
    const entries = (await JSZip.loadAsync(await response.arrayBuffer())).file(/./);
    const read = entries.map(
      async (file) => [file.name.replace(/^[^/]+\//, ""), await file.async("uint8array")] as const,
    );
    return { files: new Map(await Promise.all(read)) };
  } catch (error) {
    const problems = error instanceof Refused ? error.problems : [];
    return { failure: messageOf(error), errors: problems.filter(({ severity }) => severity === "error") };
  }
}

export function useFiles(text: string): Generated | undefined {
  const [generated, setGenerated] = useState<Generated>();
  useEffect(() => {
    const stale = new AbortController();
    void generate(text, stale.signal).then((fresh) => stale.signal.aborted || setGenerated(fresh));
    return () => stale.abort();
  }, [text]);
  return generated;
}

/** Nothing for an image or a zip. */
export function textOf(bytes: Uint8Array | undefined): string | undefined {
  return bytes && !bytes.includes(0) ? new TextDecoder().decode(bytes) : undefined;
}
