"use client";

import dynamic from "next/dynamic";
import { type ReactNode, useEffect, useState } from "react";
import { watchCatalogUpdate } from "./api/catalog-update.ts";
import { watchAddressForToken } from "./api/token.ts";
import { TokenDialog } from "./api/token-dialog.tsx";
import { Commands } from "./commands/commands.tsx";
import { SaveBanner } from "./save-banner.tsx";
import type { GalleryItem } from "./start/gallery.tsx";
import { StartScreen } from "./start/start-screen.tsx";
import { notifyError } from "./store/notice.ts";
import { openFirst, startAddressing } from "./store/projects.ts";
import { startSaving } from "./store/saving.ts";
import { useView } from "./store/view.ts";
import { Loading } from "./ui/loading.tsx";
import { Toast } from "./ui/toast.tsx";

const Editor = dynamic(async () => (await import("./editor/editor.tsx")).Editor, {
  ssr: false,
  loading: () => <Loading what="the editor" />,
});

function Screen({ examples }: { examples: GalleryItem[] }): ReactNode {
  const atStart = useView(({ screen }) => screen === "start");
  useEffect(startAddressing, []);
  return (
    <>
      {atStart ? <StartScreen examples={examples} /> : <Editor />}
      <Commands />
    </>
  );
}

export function Designer({ examples }: { examples: GalleryItem[] }): ReactNode {
  // Only the browser knows whether there is a project to open, and the start screen must not flash before it.
  const [isReady, setReady] = useState(false);
  useEffect(watchAddressForToken, []);
  useEffect(watchCatalogUpdate, []);
  useEffect(startSaving, []);
  useEffect(() => {
    void openFirst()
      .catch(notifyError)
      .finally(() => setReady(true));
  }, []);
  return (
    <div className="flex h-dvh flex-col">
      <SaveBanner />
      {isReady ? <Screen examples={examples} /> : <Loading what="Gantry" />}
      <Toast />
      <TokenDialog />
    </div>
  );
}
