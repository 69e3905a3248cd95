"use client";

import dynamic from "next/dynamic";
import { type ReactNode, useEffect, useState } from "react";
import type { Example } from "../lib/draft/examples.ts";
import { watchAddressForToken } from "./api/token.ts";
import { TokenDialog } from "./api/token-dialog.tsx";
import { SaveBanner } from "./save-banner.tsx";
import { StartScreen } from "./start/start-screen.tsx";
import { startSaving } from "./store/saving.ts";
import { useView } from "./store/view.ts";
import { Loading } from "./ui/loading.tsx";
import { Toast } from "./ui/toast.tsx";

const Editor = dynamic(async () => (await import("./editor/editor.tsx")).Editor, {
  ssr: false,
  loading: () => <Loading what="the editor" />,
});

export function Designer({ examples }: { examples: Example[] }): ReactNode {
  const atStart = useView(({ screen }) => screen === "start");
  // Only the browser knows whether there is work to go back to, and the start screen must not flash before it.
  const [restored, setRestored] = useState(false);
  useEffect(() => {
    setRestored(true);
    return startSaving();
  }, []);
  useEffect(watchAddressForToken, []);
  return (
    <div className="flex h-dvh flex-col">
      <SaveBanner />
      {restored ? atStart ? <StartScreen examples={examples} /> : <Editor /> : <Loading what="Gantry" />}
      <Toast />
      <TokenDialog />
    </div>
  );
}
