import { useEffect, useState } from "react";
import type { Survey } from "./survey-worker.ts";

export function useSurvey(text: string): Survey {
  const [survey, setSurvey] = useState<Survey>({});
  useEffect(() => {
    const worker = new Worker(new URL("./survey-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Survey>) => setSurvey((known) => ({ ...known, ...data }));
    worker.onerror = () => setSurvey({ failure: "It could not be loaded. Reload the page." });
    worker.postMessage(text);
    return () => {
      worker.terminate();
      setSurvey({});
    };
  }, [text]);
  return survey;
}
